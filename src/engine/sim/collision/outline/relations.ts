// How two shapes lie. Cut where the outlines meet, each stretch is all in or all out, so one point decides it.
import type { Vec } from '../../vec.ts';
import { boundsMeet } from '../bounds.ts';
import type { Shape } from '../shapes.ts';
import { TOLERANCE } from '../tolerance.ts';
import { covers } from './covers.ts';
import { cut } from './cut.ts';
import { outlineOf } from './outline.ts';
import { beside, distanceTo, middleOf, type Piece } from './pieces.ts';

/** Whether some of the outline of `shape`, or of the area just behind it, is in `other`. */
export function reachesInto(shape: Shape, other: Shape): boolean {
  const near = outlineOf(shape).rim.filter((piece) => boundsMeet(piece.bounds, other.bounds));
  // The point behind an edge catches two shapes that share their whole outline.
  const samples = cutBy(near, other).flatMap((piece) => [piece.a, middleOf(piece), beside(piece, -1)]);
  return [...samples, ...lineSamples(shape, other)].some((at) => isDeepIn(other, at));
}

/** Whether all of `inner` is in `outer`. Touching its rim is allowed. */
export function isWithin(inner: Shape, outer: Shape): boolean {
  const samples = cutBy(outlineOf(inner).rim, outer).map((piece) => beside(piece, -1));
  if (![...samples, ...lineSamples(inner, outer)].every((at) => covers(outer, at))) return false;
  // A compound can have a hole, which `inner` may surround without crossing.
  return !outlineOf(outer).rim.some((piece) => isDeepIn(inner, middleOf(piece)));
}

const isDeepIn = (shape: Shape, at: Vec): boolean =>
  covers(shape, at) && outlineOf(shape).rim.every((piece) => distanceTo(piece, at) > TOLERANCE);

const cutBy = (pieces: readonly Piece[], other: Shape): Piece[] =>
  pieces.flatMap((piece) => cut(piece, outlineOf(other).rim));

function lineSamples(shape: Shape, other: Shape): Vec[] {
  const { lines, strokes } = outlineOf(shape);
  const ends = lines.flatMap((line) => (line.kind === 'point' ? [line.at] : [line.a, line.b]));
  return [...ends, ...cutBy(strokes, other).map(middleOf)];
}
