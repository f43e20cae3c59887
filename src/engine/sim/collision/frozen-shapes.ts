// The shapes that programs get. Bounds and outlines are worked out once, so a change to any field must fail.
import { type Vec, ZERO } from '../vec.ts';
import * as poses from './pose.ts';
import * as shapes from './shapes.ts';
import type { Circle, Compound, Point, Polygon, Rect, Segment, Shape } from './shapes.ts';

export const point = (at: Vec): Point => frozen(shapes.point(at));

export const segment = (a: Vec, b: Vec): Segment => frozen(shapes.segment(a, b));

export const circle = (centre: Vec, radius: number): Circle => frozen(shapes.circle(centre, radius));

/** An axis-aligned rectangle. `min` is the corner with the least x and y. */
export const rect = (min: Vec, size: Vec): Rect => frozen(shapes.rect(min, size));

/** Any outline that does not cross itself, in either winding. */
export const polygon = (points: readonly Vec[]): Polygon => frozen(shapes.polygon(points));

/** The union of `parts`: only its outline is a surface, not the seams between them. */
export function compound(parts: readonly Shape[]): Compound {
  const checked = shapes.compound(parts).parts;
  // A part that was parsed or cloned is the caller's to change, so it is made anew.
  return frozen(
    shapes.compound(checked.map((part) => (Object.isFrozen(part.bounds) ? part : translate(part, ZERO)))),
  );
}

/** A copy of `shape`, moved by `offset`. */
export const translate = <Kind extends Shape>(shape: Kind, offset: Vec): Kind =>
  frozen(shapes.translate(shape, offset));

/** A copy of `shape` in the pose. A rect that is turned becomes a polygon. */
export const place = (shape: Shape, at: poses.Pose): Shape => frozen(poses.place(shape, at));

/** Unlike `deepFreeze`, it goes on into what is frozen already, as a shape itself is. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
