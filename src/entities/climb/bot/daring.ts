// What a bot that plays for the meter goes for.
import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import type { Star } from '../star.ts';
import { listTargets, ticksUntil, type Target } from './targets.ts';

/** The height, in pixels, that it gives up for a stomp. */
const STOMP_WORTH = 300;
/** It counts on this share of its top speed for a detour. */
const PACE = 0.55;

const distance = (from: number, to: number): number => Math.abs(wrappedOffset(from, to, PAGE_WIDTH));

/** The usual targets, and the monsters that it can get above, the most promising first. */
export function daringTargets(game: ClimbGame, hopper: Hopper): Target[] {
  const apex = hopper.bottom + hopper.riseLeft;
  const stomps = game.monsters
    .filter(({ isSolid, rules, top }) => isSolid && !rules.isArmoured && top <= apex)
    .map((entity) => ({
      entity,
      feet: entity.top,
      expectedHeight: entity.top + hopper.jump.height + STOMP_WORTH,
    }));
  return [...stomps, ...listTargets(game, hopper)].sort((a, b) => b.expectedHeight - a.expectedHeight);
}

/** The nearest star on what is left of this jump, if there is time to take it from `x` and still reach `target`. */
export function chooseStar(
  { stars }: ClimbGame,
  hopper: Hopper,
  x: number,
  target: Target,
): Star | undefined {
  const way = ticksUntil(hopper, target.feet) * hopper.rules.steerSpeed * PACE + hopper.width;
  const isOnTheWay = (star: Star): boolean =>
    star.bottom < hopper.top + hopper.riseLeft &&
    star.top > target.feet &&
    distance(x, star.x) + distance(star.x, target.entity.x) <= way;
  return stars.filter(isOnTheWay).sort((a, b) => distance(x, a.x) - distance(x, b.x))[0];
}
