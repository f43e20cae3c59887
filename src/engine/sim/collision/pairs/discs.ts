// A circle against a circle or a point, which is a circle with no radius.
import { add, length, normalise, scale, subtract, type Vec } from '../../vec.ts';
import { type Contact, contact, earlier, mirrored, type PairCast } from '../contact.ts';
import { advance, enterCircle, leaveCircle, NEVER, type Path } from '../path.ts';
import type { Circle, Point } from '../shapes.ts';
import { TOLERANCE } from '../tolerance.ts';
import type { Pair } from './pair.ts';

export interface Disc {
  readonly centre: Vec;
  readonly radius: number;
}

export const discAt = (centre: Vec): Disc => ({ centre, radius: 0 });

const discOf = (shape: Circle | Point): Disc => (shape.kind === 'point' ? discAt(shape.at) : shape);

export function enterDisc(mover: Disc, path: Path, target: Disc): Contact | null {
  const offset = subtract(mover.centre, target.centre);
  const distance = enterCircle(offset, mover.radius + target.radius, path);
  if (distance === NEVER) return null;
  const normal = normalise(advance(offset, path, distance));
  return contact(distance, add(target.centre, scale(normal, target.radius)), normal, 'outside');
}

export function leaveDisc(mover: Disc, path: Path, target: Disc): Contact | null {
  const room = target.radius - mover.radius;
  const offset = subtract(mover.centre, target.centre);
  const distance = room < -TOLERANCE ? NEVER : leaveCircle(offset, room, path);
  if (distance === NEVER) return null;
  const outward = room > TOLERANCE ? normalise(advance(offset, path, distance)) : path.direction;
  return contact(distance, add(target.centre, scale(outward, target.radius)), scale(outward, -1), 'inside');
}

const uncoverDisc = mirrored(leaveDisc);

/** Where a straight-sided shape, wholly within a circle, first reaches the rim with one of its `corners`. */
function cornersLeaveDisc(corners: readonly Vec[], path: Path, target: Disc): Contact | null {
  const exit = corners.map((corner) => leaveDisc(discAt(corner), path, target)).reduce(earlier);
  if (!exit) return null;
  const isWithin = (corner: Vec): boolean =>
    length(subtract(advance(corner, path, exit.distance), target.centre)) <= target.radius + 2 * TOLERANCE;
  return corners.every(isWithin) ? exit : null;
}

/** Where a moving circle stops covering a straight-sided shape with these corners. */
export const uncoverCorners = mirrored(cornersLeaveDisc);

const castDiscs: PairCast<Circle | Point, Circle | Point> = (mover, path, target, side) => {
  const a = discOf(mover);
  const b = discOf(target);
  if (side === 'outside') return enterDisc(a, path, b);
  return a.radius <= b.radius ? leaveDisc(a, path, b) : uncoverDisc(a, path, b, side);
};

function discsOverlap(first: Circle | Point, second: Circle | Point): boolean {
  const a = discOf(first);
  const b = discOf(second);
  return length(subtract(a.centre, b.centre)) < a.radius + b.radius - TOLERANCE;
}

export const DISCS: Pair<Circle | Point, Circle | Point> = { cast: castDiscs, overlap: discsOverlap };
