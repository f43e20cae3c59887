// Targets that move. All is worked out in the target's own frame, so a compound's outline is traced only once.
import { add, normalise, scale, subtract, type Vec } from '../vec.ts';
import { type Bounds, boundsAround, boundsMeet, boundsOfPoints, cornersOf } from './bounds.ts';
import { cast } from './cast.ts';
import { checkFilter, checkMove, checkShape, checkSize } from './checks.ts';
import { contact, type Contact, type Filter } from './contact.ts';
import { overlaps } from './overlaps.ts';
import { inverse, place, type Pose, rotate, toWorld } from './pose.ts';
import { type Circle, circle, type Shape } from './shapes.ts';

/** A shape as it was made, and where it is now. */
export interface Posed {
  readonly shape: Shape;
  readonly pose: Pose;
  /** They hold the shape in its pose, and may be larger than need be. */
  readonly bounds: Bounds;
}

/** How a moving target meets a disc. `point` and `normal` are as they are once the target has arrived. */
export interface Push {
  /** What the disc must move by, to keep its place against the target. */
  readonly move: Vec;
  readonly point: Vec;
  /** Of unit length, from the target toward the disc. */
  readonly normal: Vec;
}

export function posed(shape: Shape, pose: Pose): Posed {
  checkShape(shape, 'What is posed');
  const bounds =
    shape.kind === 'circle'
      ? boundsAround(toWorld(shape.centre, pose), shape.radius)
      : boundsOfPoints(cornersOf(shape.bounds).map((corner) => toWorld(corner, pose)));
  return Object.freeze({ shape, pose, bounds: Object.freeze(bounds) });
}

/** As `cast`, against a target that rests in its pose. */
export function castPosed(mover: Shape, move: Vec, target: Posed, filter: Filter = 'both'): Contact | null {
  checkMove(move);
  checkFilter(filter);
  if (!boundsMeet(mover.bounds, target.bounds, move)) return null;
  const { shape, pose } = target;
  const back = inverse(pose);
  const found = cast(place(mover, back), rotate(move, back.axis), shape, filter);
  return (
    found && contact(found.distance, toWorld(found.point, pose), rotate(found.normal, pose.axis), found.side)
  );
}

export const overlapsPosed = (other: Shape, { shape, pose, bounds }: Posed): boolean =>
  boundsMeet(other.bounds, bounds) && overlaps(place(other, inverse(pose)), shape);

/**
 * What becomes of a disc at rest as `target` goes on to the pose `to`: null if it is not touched, and otherwise it is
 * carried along from `gap` short of the touch. As the target sees it the disc's path is taken to be straight, which is
 * exact for a slide and asks for small steps of a turn.
 */
export function push(disc: Circle, target: Posed, to: Pose, gap = 0): Push | null {
  checkSize(gap, 'A gap');
  const start = toWorld(disc.centre, inverse(target.pose));
  const path = subtract(toWorld(disc.centre, inverse(to)), start);
  const found = cast(circle(start, disc.radius), path, target.shape, 'outside');
  if (!found) return null;
  const stop = add(start, scale(normalise(path), Math.max(0, found.distance - gap)));
  return {
    move: subtract(toWorld(stop, to), disc.centre),
    point: toWorld(found.point, to),
    normal: rotate(found.normal, to.axis),
  };
}
