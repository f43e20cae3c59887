// A straight path, and how far along it a point meets a line or a circle. Every pair comes down to these.
import { clamp } from '../scalar.ts';
import { cross, dot, scale, type Vec } from '../vec.ts';
import { PARALLEL, TOLERANCE } from './tolerance.ts';

export interface Path {
  /** Of unit length. */
  readonly direction: Vec;
  readonly length: number;
}

/** The distance to something that is never met. */
export const NEVER = Infinity;

export const reverse = ({ direction, length }: Path): Path => ({ direction: scale(direction, -1), length });

export const advance = (from: Vec, { direction }: Path, distance: number): Vec => ({
  x: from.x + direction.x * distance,
  y: from.y + direction.y * distance,
});

/** Where a `gap` that shrinks by `closing` for each pixel travelled is used up. */
export function closeGap(gap: number, closing: number, path: Path): number {
  if (closing <= PARALLEL || gap < -TOLERANCE || gap - closing * path.length > TOLERANCE) return NEVER;
  return clamp(gap / closing, 0, path.length);
}

/**
 * Where a round shape lands on a flat face. Its nearest point is `gap` above the face and `at` along it, and
 * changes these by `closing` and `sliding` for each pixel travelled.
 */
export function landOnFace(
  gap: number,
  closing: number,
  at: number,
  sliding: number,
  faceLength: number,
  path: Path,
): number {
  const distance = closeGap(gap, closing, path);
  if (distance === NEVER) return NEVER;
  const landing = at + sliding * distance;
  const overshoot = landing - clamp(landing, 0, faceLength);
  if (Math.abs(overshoot) <= TOLERANCE) return distance;
  // A very shallow path can pass the face's corner as a graze, and only then dig in.
  const arrival = distance - overshoot / sliding;
  return arrival > distance && arrival <= path.length && gap - closing * arrival >= -TOLERANCE
    ? arrival
    : NEVER;
}

/** Where a point that starts at `offset` from a circle's centre enters it. A graze does not. */
export function enterCircle(offset: Vec, radius: number, path: Path): number {
  const ahead = -dot(offset, path.direction);
  const aside = Math.abs(cross(offset, path.direction));
  if (ahead <= 0 || aside >= radius - TOLERANCE) return NEVER;
  const distance = ahead - halfChord(radius, aside);
  if (distance < 0) return range(ahead, aside) >= radius - TOLERANCE ? 0 : NEVER;
  if (distance <= path.length) return distance;
  return range(ahead - path.length, aside) <= radius + TOLERANCE ? path.length : NEVER;
}

/** Where a point that starts at `offset` from a circle's centre leaves it. */
export function leaveCircle(offset: Vec, radius: number, path: Path): number {
  const ahead = -dot(offset, path.direction);
  const aside = Math.abs(cross(offset, path.direction));
  // A circle in one of its own size has no room: it is within it only as their centres meet.
  if (radius <= TOLERANCE) return aside <= TOLERANCE ? closeGap(ahead, 1, path) : NEVER;
  const startsWithin = range(ahead, aside) <= radius + TOLERANCE;
  if (!startsWithin && (ahead <= 0 || aside >= radius - TOLERANCE)) return NEVER;
  const distance = Math.max(0, ahead + halfChord(radius, Math.min(aside, radius)));
  if (distance <= path.length) return distance;
  const endsOnRim = path.length > ahead && range(ahead - path.length, aside) >= radius - TOLERANCE;
  return endsOnRim ? path.length : NEVER;
}

// Taken from the closest approach: the quadratic formula loses its digits on a long path.
const halfChord = (radius: number, aside: number): number => Math.sqrt((radius - aside) * (radius + aside));

const range = (ahead: number, aside: number): number => Math.sqrt(ahead * ahead + aside * aside);
