// Shapes that fill their bounds: a rect against a rect or a point.
import { clamp } from '../../scalar.ts';
import type { Vec } from '../../vec.ts';
import { type Bounds, boundsFit } from '../bounds.ts';
import { type Contact, contact, mirrored, type PairCast, type Side } from '../contact.ts';
import { closeGap, NEVER, type Path } from '../path.ts';
import { PARALLEL, TOLERANCE } from '../tolerance.ts';
import type { Pair } from './pair.ts';

interface Box {
  readonly bounds: Bounds;
}

const castBoxes: PairCast<Box, Box> = (mover, path, target, side) => {
  if (side === 'outside') return enterBox(mover.bounds, path, target.bounds);
  if (boundsFit(mover.bounds, target.bounds)) return leaveBox(mover, path, target, side);
  return boundsFit(target.bounds, mover.bounds) ? uncoverBox(mover, path, target, side) : null;
};

function enterBox(a: Bounds, path: Path, b: Bounds): Contact | null {
  const { x, y } = path.direction;
  // The top or bottom is tried first, so that it wins at an exact corner.
  const toFloor = closeGap(y > 0 ? b.bottom - a.top : a.bottom - b.top, Math.abs(y), path);
  if (toFloor !== NEVER && spansEngage(a.right + x * toFloor - b.left, b.right - a.left - x * toFloor, x)) {
    const point = {
      x: sharedMiddle(a.left, a.right, x * toFloor, b.left, b.right),
      y: y > 0 ? b.bottom : b.top,
    };
    return contact(toFloor, point, { x: 0, y: -Math.sign(y) }, 'outside');
  }
  const toWall = closeGap(x > 0 ? b.left - a.right : a.left - b.right, Math.abs(x), path);
  if (toWall !== NEVER && spansEngage(a.top + y * toWall - b.bottom, b.top - a.bottom - y * toWall, y)) {
    const point = {
      x: x > 0 ? b.left : b.right,
      y: sharedMiddle(a.bottom, a.top, y * toWall, b.bottom, b.top),
    };
    return contact(toWall, point, { x: -Math.sign(x), y: 0 }, 'outside');
  }
  return null;
}

/** Whether two spans overlap, or only meet but are moving into each other. */
const spansEngage = (pastLow: number, beforeHigh: number, heading: number): boolean =>
  pastLow > (heading > PARALLEL ? -TOLERANCE : TOLERANCE) &&
  beforeHigh > (heading < -PARALLEL ? -TOLERANCE : TOLERANCE);

const sharedMiddle = (low: number, high: number, shift: number, min: number, max: number): number =>
  (clamp(low + shift, min, max) + clamp(high + shift, min, max)) / 2;

/** Where the mover, wholly within the target, reaches a wall. It touches at the middle of its side. */
export function leaveBox({ bounds: a }: Box, path: Path, { bounds: b }: Box, side: Side): Contact | null {
  const { x, y } = path.direction;
  const toFloor = closeGap(y > 0 ? b.top - a.top : a.bottom - b.bottom, Math.abs(y), path);
  const toWall = closeGap(x > 0 ? b.right - a.right : a.left - b.left, Math.abs(x), path);
  const distance = Math.min(toFloor, toWall);
  if (distance === NEVER) return null;
  const shift = { x: x * distance, y: y * distance };
  if (!isWithin(a, shift, b)) return null;
  if (toFloor <= toWall + TOLERANCE) {
    const point = { x: (a.left + a.right) / 2 + shift.x, y: y > 0 ? b.top : b.bottom };
    return contact(distance, point, { x: 0, y: -Math.sign(y) }, side);
  }
  const point = { x: x > 0 ? b.right : b.left, y: (a.bottom + a.top) / 2 + shift.y };
  return contact(distance, point, { x: -Math.sign(x), y: 0 }, side);
}

const uncoverBox = mirrored(leaveBox);

const isWithin = (inner: Bounds, shift: Vec, outer: Bounds): boolean =>
  inner.left + shift.x >= outer.left - TOLERANCE &&
  inner.right + shift.x <= outer.right + TOLERANCE &&
  inner.bottom + shift.y >= outer.bottom - TOLERANCE &&
  inner.top + shift.y <= outer.top + TOLERANCE;

const boxesOverlap = ({ bounds: a }: Box, { bounds: b }: Box): boolean =>
  Math.min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) > TOLERANCE;

export const BOXES: Pair<Box, Box> = { cast: castBoxes, overlap: boxesOverlap };
