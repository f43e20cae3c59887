// The points by which a chosen thing is reshaped and set moving. All is in pixels.
import { rotate } from '../../../engine/sim/collision/pose.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { heading } from '../../../engine/sim/turns.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { add, dot, length, normalise, scale, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { March } from '../levels/devices.ts';
import type { CellSize } from '../levels/level.ts';
import { MAX_DEPTH } from '../levels/limits.ts';
import { shapeOf } from '../levels/shapes.ts';
import { extremesOf } from '../levels/track.ts';
import { MIN_RADIUS, SNAP } from './stamps.ts';
import {
  flipped,
  isMarch,
  isMover,
  mapped,
  middleOf,
  rounded,
  toCells,
  toPixels,
  type Mover,
  type Piece,
  type Thing,
} from './things.ts';

export interface Handle {
  readonly kind: 'size' | 'end' | 'rail' | 'pivot' | 'swing';
  readonly at: Vec;
  /** The thing, once the handle has been dragged this far. */
  readonly dragged: (by: Vec) => Thing;
}

const DEGREE_STEP = 15;
const ANGLES = Array.from({ length: 360 / DEGREE_STEP }, (_, step) => 180 - step * DEGREE_STEP);

/** Clockwise, since y is down. */
const turned = (arm: Vec, degrees: number): Vec => rotate(arm, heading(degrees / 360));

function degreesBetween(from: Vec, to: Vec): number {
  const fit = (degrees: number): number => dot(turned(from, degrees), to);
  return ANGLES.reduce((best, degrees) => (fit(degrees) > fit(best) ? degrees : best), 0);
}

/** `gap` keeps a handle clear of the shape that it sizes. None lies off the field. */
export function handlesOf(thing: Thing, cell: CellSize, gap: number): Handle[] {
  const handles = isMarch(thing)
    ? marchHandles(thing, cell)
    : [...shapeHandles(thing, cell, gap), ...(isMover(thing) ? motionHandles(thing, cell, gap) : [])];
  return handles.map(({ at, ...handle }) => ({
    ...handle,
    at: { x: clamp(at.x, 0, PAGE_WIDTH), y: clamp(at.y, 0, MAX_DEPTH) },
  }));
}

function marchHandles(march: March, { height }: CellSize): Handle[] {
  const { firstRow, lastRow } = march;
  const rows = ({ y }: Vec): number => Math.round(y / height);
  return [
    {
      kind: 'end',
      at: { x: PAGE_WIDTH * 0.4, y: firstRow * height },
      dragged: (by) => ({ ...march, firstRow: clamp(firstRow + rows(by), 0, lastRow) }),
    },
    {
      kind: 'end',
      at: { x: PAGE_WIDTH * 0.6, y: (lastRow + 1) * height },
      dragged: (by) => ({ ...march, lastRow: Math.max(firstRow, lastRow + rows(by)) }),
    },
  ];
}

/** From `origin` to the piece's furthest point. */
function armOf(piece: Piece, cell: CellSize, origin: Vec): Vec {
  const arms = extremesOf(shapeOf(piece, cell)).map(({ centre, radius }) => {
    const out = subtract(flipped(centre), origin);
    return add(out, scale(normalise(length(out) < 1 ? { x: 1, y: 1 } : out), radius));
  });
  // Of arms that are as good as equal the first is kept, so that rounding never makes a handle jump.
  return arms.reduce((best, arm) => (length(arm) > length(best) + 1 ? arm : best));
}

const longer = (arm: Vec, by: number): Vec => add(arm, scale(normalise(arm), by));

function shapeHandles(piece: Piece, cell: CellSize, gap: number): Handle[] {
  if (piece.type === 'switch') return [];
  if ('from' in piece) {
    return (['from', 'to'] as const).map((end) => {
      const at = toPixels(cell, piece[end]);
      return { kind: 'end', at, dragged: (by) => ({ ...piece, [end]: toCells(cell, add(at, by), SNAP) }) };
    });
  }
  const middle = middleOf(piece, cell);
  const arm = armOf(piece, cell, middle);
  const grip = longer(arm, gap);
  const dragged = (by: Vec): Piece => {
    const pulled = add(grip, by);
    const wanted = Math.max(MIN_RADIUS, length(pulled) - gap) / length(arm);
    const growth = Math.max(0.1, rounded(wanted, 0.1));
    const degrees = 'radius' in piece ? 0 : degreesBetween(grip, pulled);
    const place = (point: Vec): Vec =>
      toCells(cell, add(middle, scale(turned(subtract(toPixels(cell, point), middle), degrees), growth)));
    return mapped(piece, place, growth);
  };
  return [{ kind: 'size', at: add(middle, grip), dragged }];
}

/** Where a mover's pivot is, whether it names one or not. */
const pivotOf = (mover: Mover, cell: CellSize): Vec =>
  mover.turn?.pivot ? toPixels(cell, mover.turn.pivot) : middleOf(mover, cell);

function motionHandles(mover: Mover, cell: CellSize, gap: number): Handle[] {
  const { slide, turn } = mover;
  const handles: Handle[] = [];
  if (slide) {
    const rail = toPixels(cell, slide.by);
    handles.push({
      kind: 'rail',
      at: add(middleOf(mover, cell), rail),
      dragged: (by) => ({ ...mover, slide: { ...slide, by: toCells(cell, add(rail, by), SNAP) } }),
    });
  }
  if (!turn) return handles;
  const pivot = pivotOf(mover, cell);
  handles.push({
    kind: 'pivot',
    at: pivot,
    dragged: (by) => ({ ...mover, turn: { ...turn, pivot: toCells(cell, add(pivot, by), SNAP) } }),
  });
  const { degrees = 360 } = turn;
  if (Math.abs(degrees) === 360) return handles;
  const arm = longer(armOf(mover, cell, pivot), gap);
  const tip = turned(arm, degrees);
  handles.push({
    kind: 'swing',
    at: add(pivot, tip),
    dragged: (by) => ({
      ...mover,
      turn: { ...turn, degrees: degreesBetween(arm, add(tip, by)) || DEGREE_STEP },
    }),
  });
  return handles;
}
