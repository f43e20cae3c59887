import { boundsMeet, type Bounds } from '../../engine/sim/collision/bounds.ts';
import { earlier } from '../../engine/sim/collision/contact.ts';
import { cast, circle, type Circle, type Contact } from '../../engine/sim/collision/core.ts';
import { castPosed } from '../../engine/sim/collision/posed.ts';
import { length, type Vec } from '../../engine/sim/vec.ts';
import type { Hit, Obstructions, Solid } from './ball-world.ts';

/** What a disc at `from` meets first along `move`. */
export function firstHit(from: Vec, radius: number, move: Vec, world: Obstructions): Hit | undefined {
  const { x, y } = from;
  const swept: Bounds = {
    left: x - radius + Math.min(move.x, 0),
    bottom: y - radius + Math.min(move.y, 0),
    right: x + radius + Math.max(move.x, 0),
    top: y + radius + Math.max(move.y, 0),
  };
  // Made only when needed: on most ticks a ball is near nothing.
  let disc: Circle | undefined;
  let first: Hit | undefined;
  for (const brick of world.bricksWithin(swept)) {
    if (!boundsMeet(swept, brick.shape.bounds)) continue;
    first = sooner(first, brick, cast((disc ??= circle({ x, y }, radius)), move, brick.shape, 'outside'));
  }
  for (const solid of world.solids) {
    const isNear = solid.mayReach
      ? solid.mayReach(x + move.x / 2, y + move.y / 2, radius + length(move) / 2)
      : boundsMeet(swept, (solid.posed ?? solid.shape).bounds);
    if (isNear) first = sooner(first, solid, castAt(solid, (disc ??= circle({ x, y }, radius)), move));
  }
  return first;
}

function castAt(solid: Solid, disc: Circle, move: Vec): Contact | null {
  if (solid.blocks?.(disc.bounds) === false) return null;
  return solid.posed
    ? castPosed(disc, move, solid.posed, 'outside')
    : cast(disc, move, solid.shape, 'outside');
}

const sooner = (first: Hit | undefined, target: Hit['target'], contact: Contact | null): Hit | undefined =>
  contact && earlier(first?.contact ?? null, contact) === contact ? { contact, target } : first;
