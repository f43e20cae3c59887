// Double dispatch: the mover's type picks the row, and the target's the column.
import type { Shape } from '../shapes.ts';
import { BOXES } from './boxes.ts';
import { CIRCLE_RECT } from './circle-rect.ts';
import { CIRCLE_SEGMENT } from './circle-segment.ts';
import { DISCS } from './discs.ts';
import { LINES } from './lines.ts';
import { OUTLINES } from './outlines.ts';
import { mirror, type Pair } from './pair.ts';

type Kind = Shape['kind'];
type Of<K extends Kind> = Extract<Shape, { kind: K }>;
type Table = { readonly [A in Kind]: { readonly [B in Kind]: Pair<Of<A>, Of<B>> } };

const RECT_CIRCLE = mirror(CIRCLE_RECT);
const SEGMENT_CIRCLE = mirror(CIRCLE_SEGMENT);

// A polygon answers through its edges and a compound through its parts, whatever the other shape is.
const DELEGATED = { polygon: OUTLINES, compound: OUTLINES };
const DELEGATING = { point: OUTLINES, segment: OUTLINES, circle: OUTLINES, rect: OUTLINES, ...DELEGATED };

const TABLE: Table = {
  point: { point: LINES, segment: LINES, circle: DISCS, rect: BOXES, ...DELEGATED },
  segment: { point: LINES, segment: LINES, circle: SEGMENT_CIRCLE, rect: OUTLINES, ...DELEGATED },
  circle: { point: DISCS, segment: CIRCLE_SEGMENT, circle: DISCS, rect: CIRCLE_RECT, ...DELEGATED },
  rect: { point: BOXES, segment: OUTLINES, circle: RECT_CIRCLE, rect: BOXES, ...DELEGATED },
  polygon: DELEGATING,
  compound: DELEGATING,
};

/** The table's type proves each cell, but the compiler cannot follow two lookups at once. */
export const pairOf = (a: Shape, b: Shape): Pair<Shape, Shape> => TABLE[a.kind][b.kind] as Pair<Shape, Shape>;
