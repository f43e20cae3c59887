// Where a rigid shape is. The shape itself stays as it was made, so its outline is traced only once.
import { heading } from '../turns.ts';
import { add, subtract, type Vec, ZERO } from '../vec.ts';
import { type Bounds, boundsAround, cornersOf, mergeBounds } from './bounds.ts';
import { checkTurns, checkVec } from './checks.ts';

/** A turn about the origin, and then a move. */
export interface Pose {
  /** Where the x axis points. Of unit length. */
  readonly axis: Vec;
  readonly offset: Vec;
}

/** Turned anticlockwise about `pivot` by a share of a whole turn, and then moved by `move`. */
export function pose(move: Vec, turns = 0, pivot: Vec = ZERO): Pose {
  checkVec(move, "A pose's move");
  checkTurns(turns);
  checkVec(pivot, "A pose's pivot");
  const axis = Object.freeze(heading(turns));
  return Object.freeze({ axis, offset: Object.freeze(add(move, subtract(pivot, rotate(pivot, axis)))) });
}

export const rotate = ({ x, y }: Vec, axis: Vec): Vec => ({
  x: x * axis.x - y * axis.y,
  y: x * axis.y + y * axis.x,
});

/** Where a point of a shape is, once the shape is in the pose. */
export const toWorld = (at: Vec, { axis, offset }: Pose): Vec => add(rotate(at, axis), offset);

/** A box that holds whatever `bounds` held, once that is in the pose. */
export const posedBounds = (bounds: Bounds, at: Pose): Bounds =>
  cornersOf(bounds)
    .map((corner) => boundsAround(toWorld(corner, at), 0))
    .reduce(mergeBounds);
