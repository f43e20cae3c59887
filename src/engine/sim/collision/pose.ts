// Where a rigid shape is, and which way it faces.
import { heading } from '../turns.ts';
import { add, subtract, type Vec, ZERO } from '../vec.ts';
import { cornersOf } from './bounds.ts';
import { checkTurns, checkVec } from './checks.ts';
import { compound, movedBy, polygon, type Shape, translate } from './shapes.ts';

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

/** The pose that undoes this one. */
export function inverse({ axis, offset }: Pose): Pose {
  const back = { x: axis.x, y: -axis.y };
  return { axis: back, offset: subtract(ZERO, rotate(offset, back)) };
}

/** A copy of `shape` in the pose. A rect that is turned becomes a polygon. */
export function place(shape: Shape, at: Pose): Shape {
  const moved = (corner: Vec): Vec => toWorld(corner, at);
  if (shape.kind === 'compound') return compound(shape.parts.map((part) => place(part, at)));
  if (shape.kind !== 'rect') return movedBy(shape, moved);
  return at.axis.x === 1 && at.axis.y === 0
    ? translate(shape, at.offset)
    : polygon(cornersOf(shape.bounds).map(moved));
}
