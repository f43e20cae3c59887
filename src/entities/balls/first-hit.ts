import { boundsMeet, type Bounds } from '../../engine/sim/collision/bounds.ts';
import { earlier } from '../../engine/sim/collision/contact.ts';
import { cast, circle, type Circle, type Shape } from '../../engine/sim/collision/core.ts';
import { castPosed } from '../../engine/sim/collision/posed.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Hit, Obstructions, Solid } from './ball-world.ts';

/** A cheap test, which spares a compound that moves from having its outline traced in every tick. */
export const isNear = (bounds: Bounds, shape: Shape): boolean =>
  boundsMeet(bounds, shape.bounds) &&
  (shape.kind !== 'compound' || shape.parts.some((part) => isNear(bounds, part)));

/** What a disc at `from` meets first along `move`. */
export function firstHit(from: Vec, radius: number, move: Vec, world: Obstructions): Hit | undefined {
  const { x, y } = from;
  const swept = {
    left: x - radius + Math.min(move.x, 0),
    right: x + radius + Math.max(move.x, 0),
    bottom: y - radius + Math.min(move.y, 0),
    top: y + radius + Math.max(move.y, 0),
  };
  // Made only when needed: on most ticks a ball is near nothing.
  let disc: Circle | undefined;
  let first: Hit | undefined;
  const bricks = world.bricksWithin(swept);
  for (const target of bricks.length > 0 ? [...bricks, ...world.solids] : world.solids) {
    const { posed } = target as Partial<Solid>;
    if (!(posed ? boundsMeet(swept, posed.bounds) : isNear(swept, target.shape))) continue;
    disc ??= circle(from, radius);
    if ('blocks' in target && target.blocks?.(disc.bounds) === false) continue;
    const contact = posed
      ? castPosed(disc, move, posed, 'outside')
      : cast(disc, move, target.shape, 'outside');
    if (contact && earlier(first?.contact ?? null, contact) === contact) first = { contact, target };
  }
  return first;
}
