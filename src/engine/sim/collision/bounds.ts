import { type Vec, ZERO } from '../vec.ts';
import { TOLERANCE } from './tolerance.ts';

/** An axis-aligned box, with y up. */
export interface Bounds {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

export const boundsBetween = (a: Vec, b: Vec): Bounds => ({
  left: Math.min(a.x, b.x),
  bottom: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  top: Math.max(a.y, b.y),
});

export const boundsAround = ({ x, y }: Vec, radius: number): Bounds => ({
  left: x - radius,
  bottom: y - radius,
  right: x + radius,
  top: y + radius,
});

export function boundsOfPoints(points: readonly Vec[]): Bounds {
  const bounds = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.bottom = Math.min(bounds.bottom, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.max(bounds.top, y);
  }
  return bounds;
}

export const mergeBounds = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.min(a.left, b.left),
  bottom: Math.min(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
  top: Math.max(a.top, b.top),
});

/** Whether the box that `a` sweeps out along `move` touches `b`. */
export const boundsMeet = (a: Bounds, b: Bounds, move: Vec = ZERO): boolean =>
  a.left + Math.min(move.x, 0) <= b.right + TOLERANCE &&
  a.right + Math.max(move.x, 0) >= b.left - TOLERANCE &&
  a.bottom + Math.min(move.y, 0) <= b.top + TOLERANCE &&
  a.top + Math.max(move.y, 0) >= b.bottom - TOLERANCE;

/** Whether `inner` is small enough to lie within `outer`, wherever the two are now. */
export const boundsFit = (inner: Bounds, outer: Bounds): boolean =>
  inner.right - inner.left <= outer.right - outer.left + TOLERANCE &&
  inner.top - inner.bottom <= outer.top - outer.bottom + TOLERANCE;

/** Anticlockwise from the bottom left. */
export const cornersOf = ({ left, bottom, right, top }: Bounds): Vec[] => [
  { x: left, y: bottom },
  { x: right, y: bottom },
  { x: right, y: top },
  { x: left, y: top },
];
