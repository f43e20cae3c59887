import { length, type Vec } from '../vec.ts';
import { boundsMeet } from './bounds.ts';
import { checkFilter, checkMove } from './checks.ts';
import { type Contact, earlier, type Filter } from './contact.ts';
import { pairOf } from './pairs/table.ts';
import type { Shape } from './shapes.ts';
import { simplify } from './simplify.ts';

/**
 * The first new contact of `mover`, moved by `move`, with `target`, or null. Both ends of the path count.
 * Touching and approaching is a contact at distance 0; touching and leaving, or sliding, is none.
 */
export function cast(mover: Shape, move: Vec, target: Shape, filter: Filter = 'both'): Contact | null {
  checkMove(move);
  checkFilter(filter);
  if (!boundsMeet(mover.bounds, target.bounds, move)) return null;
  const travel = length(move);
  if (travel === 0) return null;

  const path = { direction: { x: move.x / travel, y: move.y / travel }, length: travel };
  const a = simplify(mover);
  const b = simplify(target);
  const pair = pairOf(a, b);
  if (filter !== 'both') return pair.cast(a, path, b, filter);
  const entry = pair.cast(a, path, b, 'outside');
  // Shapes that start apart, or only touching, must enter before they can leave.
  const startsOverlapping = boundsMeet(a.bounds, b.bounds) && pair.overlap(a, b);
  return startsOverlapping ? earlier(entry, pair.cast(a, path, b, 'inside')) : entry;
}
