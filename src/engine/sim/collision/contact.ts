import { scale, type Vec } from '../vec.ts';
import { advance, type Path, reverse } from './path.ts';
import { PARALLEL, TOLERANCE } from './tolerance.ts';

/** `inside` when either shape is within the other. */
export type Side = 'outside' | 'inside';

export type Filter = Side | 'both';

export interface Contact {
  /** How far the mover travels before it touches, in pixels. */
  readonly distance: number;
  /** Where the two touch, once the mover has travelled. */
  readonly point: Vec;
  /** Of unit length, from the target toward the mover. */
  readonly normal: Vec;
  readonly side: Side;
}

/** Finds the first contact on one side, for one pair of types. */
export type PairCast<Mover, Target> = (
  mover: Mover,
  path: Path,
  target: Target,
  side: Side,
) => Contact | null;

/** Adding 0 turns -0 into 0, so that equal contacts compare equal. */
export const contact = (distance: number, point: Vec, normal: Vec, side: Side): Contact => ({
  distance: distance + 0,
  point: { x: point.x + 0, y: point.y + 0 },
  normal: { x: normal.x + 0, y: normal.y + 0 },
  side,
});

/** Of two contacts at once, the one that is more like a floor or a ceiling: a corner is landed on. */
export function earlier(a: Contact | null, b: Contact | null): Contact | null {
  if (!a || !b) return a ?? b;
  if (Math.abs(a.distance - b.distance) > TOLERANCE) return a.distance < b.distance ? a : b;
  const flatter = Math.abs(b.normal.y) - Math.abs(a.normal.y);
  if (Math.abs(flatter) > PARALLEL) return flatter > 0 ? b : a;
  // Then the leftmost and lowest, so that the order in which they were found does not matter.
  const leftward = a.point.x - b.point.x;
  return (Math.abs(leftward) > TOLERANCE ? leftward : a.point.y - b.point.y) > 0 ? b : a;
}

/** A contact found with the roles swapped and the path reversed, as the real mover on `path` meets it. */
export const invert = ({ distance, point, normal, side }: Contact, path: Path): Contact =>
  contact(distance, advance(point, path, distance), scale(normal, -1), side);

/** The cast for the swapped pair. */
export function mirrored<A, B>(twin: PairCast<A, B>): PairCast<B, A> {
  return (mover, path, target, side) => {
    const found = twin(target, reverse(path), mover, side);
    return found && invert(found, path);
  };
}
