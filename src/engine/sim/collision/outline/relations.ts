// How two shapes lie. Cut where the outlines meet, each stretch is all in or all out, so one point decides it.
import type { Vec } from '../../vec.ts';
import { boundsMeet } from '../bounds.ts';
import type { Shape } from '../shapes.ts';
import { NEAR, TOLERANCE } from '../tolerance.ts';
import { covers } from './covers.ts';
import { cut } from './cut.ts';
import { outlineOf } from './outline.ts';
import { beside, distanceTo, middleOf, type Piece } from './pieces.ts';

/** Whether some of the outline of `shape`, or of the area just behind it, is in `other`. */
export function reachesInto(shape: Shape, other: Shape): boolean {
  const theirs = rimNear(other, shape);
  const isIn = (at: Vec): boolean => isDeepIn(other, theirs, at);
  // The point behind an edge catches two shapes that share their whole outline.
  const isPartlyIn = (piece: Piece): boolean =>
    boundsMeet(piece.bounds, other.bounds) &&
    cut(piece, theirs).some((part) => [part.a, middleOf(part), beside(part, -1)].some(isIn));
  return outlineOf(shape).rim.some(isPartlyIn) || lineSamples(shape, theirs).some(isIn);
}

/** Whether all of `inner` is in `outer`. Touching its rim is allowed. */
export function isWithin(inner: Shape, outer: Shape): boolean {
  const [own, theirs] = [outlineOf(inner).rim, rimNear(outer, inner)];
  const samples = cutBy(own, theirs).map((piece) => beside(piece, -1));
  if (![...samples, ...lineSamples(inner, theirs)].every((at) => covers(outer, at))) return false;
  // A compound can have a hole, which `inner` may surround without crossing.
  return !theirs.some((piece) => isDeepIn(inner, own, middleOf(piece)));
}

/** The rest of a long rim has no say in how the two lie. */
function rimNear(shape: Shape, { bounds }: Shape): Piece[] {
  const { left, bottom, right, top } = bounds;
  const area = { left: left - NEAR, bottom: bottom - NEAR, right: right + NEAR, top: top + NEAR };
  return outlineOf(shape).rim.filter((piece) => boundsMeet(piece.bounds, area));
}

const isDeepIn = (shape: Shape, rim: readonly Piece[], at: Vec): boolean =>
  covers(shape, at) && rim.every((piece) => distanceTo(piece, at) > TOLERANCE);

const cutBy = (pieces: readonly Piece[], rim: readonly Piece[]): Piece[] =>
  pieces.flatMap((piece) => cut(piece, rim));

function lineSamples(shape: Shape, rim: readonly Piece[]): Vec[] {
  const { lines, strokes } = outlineOf(shape);
  const ends = lines.flatMap((line) => (line.kind === 'point' ? [line.at] : [line.a, line.b]));
  return [...ends, ...cutBy(strokes, rim).map(middleOf)];
}
