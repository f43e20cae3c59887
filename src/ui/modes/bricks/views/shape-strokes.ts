// A collision shape as straight strokes, which quads can draw.
import type { Shape } from '../../../../engine/sim/collision/index.ts';
import { covers } from '../../../../engine/sim/collision/outline/covers.ts';
import { add, cross, dot, length, normalise, scale, subtract, type Vec } from '../../../../engine/sim/vec.ts';

export type Stroke = readonly [from: Vec, to: Vec];
type Span = [from: number, to: number];

/** The usual piece of an outline, in pixels. Where parts join, the line may be out by half of it. */
export const PIECE = 4;
/** Of one kind, for one shape. A vast or intricate one is drawn more coarsely, since they are drawn every frame. */
const MAX_STROKES = 1500;
/** Of an outline's pieces, before the hidden ones are left out. */
const MAX_TRIED = 20_000;

/** The corners of each part. A circle is given many. */
function ringsOf(shape: Shape): (readonly Vec[])[] {
  const { left, bottom, right, top } = shape.bounds;
  switch (shape.kind) {
    case 'point':
      return [[shape.at]];
    case 'segment':
      return [[shape.a, shape.b]];
    case 'rect':
      return [
        [
          { x: left, y: bottom },
          { x: right, y: bottom },
          { x: right, y: top },
          { x: left, y: top },
        ],
      ];
    case 'polygon':
      return [shape.points];
    case 'compound':
      return shape.parts.flatMap(ringsOf);
    case 'circle': {
      const count = Math.ceil(8 + 5 * Math.sqrt(shape.radius));
      const turn = (2 * Math.PI) / count;
      const spoke = (i: number): Vec => ({ x: Math.cos(i * turn), y: Math.sin(i * turn) });
      return [Array.from({ length: count }, (_, i) => add(shape.centre, scale(spoke(i), shape.radius)))];
    }
  }
}

interface Strokes {
  readonly strokes: readonly Stroke[];
  /** The gap between them or, along an outline, the length of each. */
  readonly step: number;
}

/** What `make` gives at `step` or, if that is too many strokes, at a step as much longer. */
function withinBudget(step: number, make: (step: number) => Stroke[]): Strokes {
  const strokes = make(step);
  if (strokes.length <= MAX_STROKES) return { strokes, step };
  const longer = (step * strokes.length) / MAX_STROKES;
  return { strokes: make(longer), step: longer };
}

/** Each part's edges. */
export type Outlines = readonly (readonly Stroke[])[];

export const outlinesOf = (shape: Shape): Outlines =>
  ringsOf(shape).map((ring) => ring.map((corner, i) => [corner, ring[(i + 1) % ring.length] ?? corner]));

/** The stretches inside any part, on the line along the unit vector `way` that passes `offset` left of the origin. */
function spansOn(outlines: Outlines, way: Vec, offset: number): Span[] {
  const spans = outlines.flatMap((edges) => {
    const cuts: number[] = [];
    for (const [a, b] of edges) {
      const [sideA, sideB] = [cross(way, a) - offset, cross(way, b) - offset];
      if (sideA > 0 !== sideB > 0) cuts.push((dot(way, b) * sideA - dot(way, a) * sideB) / (sideA - sideB));
    }
    cuts.sort((a, b) => a - b);
    return cuts.flatMap((cut, i): Span[] => (i % 2 ? [[cuts[i - 1] ?? cut, cut]] : []));
  });
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && span[0] <= last[1] + 0.01) last[1] = Math.max(last[1], span[1]);
    else merged.push(span);
  }
  return merged;
}

/** Parallel strokes along the unit vector `way` that fill the shape, at least `leastGap` apart. */
export function hatch(outlines: Outlines, way: Vec, leastGap: number): Strokes {
  const offsets = outlines.flat().map(([corner]) => cross(way, corner));
  const [first, last] = [offsets.reduce((a, b) => Math.min(a, b)), offsets.reduce((a, b) => Math.max(a, b))];
  return withinBudget(Math.max(leastGap, (last - first) / MAX_STROKES), (gap) => {
    const strokes: Stroke[] = [];
    for (let offset = first + gap / 2; offset < last; offset += gap) {
      const at = (along: number): Vec => ({
        x: way.x * along - way.y * offset,
        y: way.y * along + way.x * offset,
      });
      for (const [from, to] of spansOn(outlines, way, offset)) strokes.push([at(from), at(to)]);
    }
    return strokes;
  });
}

/** The outline in short pieces, without the seams between parts. */
export function rim(shape: Shape): Strokes {
  const outlines = outlinesOf(shape);
  const edges = outlines.flat();
  const perimeter = edges.reduce((sum, [a, b]) => sum + length(subtract(b, a)), 0);
  const piecesOf = ([a, b]: Stroke, step: number): Stroke[] => {
    const edge = subtract(b, a);
    const count = Math.ceil(length(edge) / step) || 1;
    const aside = scale(normalise({ x: -edge.y, y: edge.x }), 0.5);
    const at = (piece: number): Vec => add(a, scale(edge, piece / count));
    const isSeam = (middle: Vec): boolean =>
      outlines.length > 1 && covers(shape, add(middle, aside)) && covers(shape, subtract(middle, aside));
    return Array.from({ length: count }, (_, piece): Stroke[] =>
      isSeam(at(piece + 0.5)) ? [] : [[at(piece), at(piece + 1)]],
    ).flat();
  };
  return withinBudget(Math.max(PIECE, perimeter / MAX_TRIED), (step) =>
    edges.flatMap((edge) => piecesOf(edge, step)),
  );
}
