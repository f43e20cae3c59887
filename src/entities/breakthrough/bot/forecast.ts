// What a player can tell at a glance, without playing anything out.
import { wrap } from '../../../engine/sim/scalar.ts';
import { perTick } from '../../../engine/sim/units.ts';
import { heightAfter, isStep, type Hopper } from '../../climb/index.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';

export interface Bounce {
  /** Until its feet are down on the floor. */
  readonly ticksToLand: number;
  feetAfter(ticks: number): number;
}

/** The hopper's motion as one parabola after another, on a whole floor. `isQuick` is for the rise after a dive. */
export function bounceOf(hopper: Hopper, floorY: number, isQuick = false): Bounce {
  const { bottom, riseLeft, velocityY, state, rules, jump } = hopper;
  const { gravity } = rules;
  const ticksFor = (height: number): number => Math.sqrt((2 * Math.max(0, height)) / gravity);
  const toApex = state === 'falling' ? Math.min(0, velocityY) / gravity : ticksFor(riseLeft);
  const apex = bottom + (gravity * toApex * toApex) / 2;
  if (isQuick && velocityY > 0)
    return quickBounce(hopper, floorY, Math.min(toApex, (2 * riseLeft) / velocityY));
  const ticksToLand = toApex + ticksFor(apex - floorY);
  const fallen = (ticks: number): number => (gravity * ticks * ticks) / 2;
  return {
    ticksToLand,
    feetAfter: (ticks) =>
      ticks <= ticksToLand
        ? apex - fallen(ticks - toApex)
        : floorY + jump.height - fallen(wrap(ticks - ticksToLand, 2 * jump.ticks) - jump.ticks),
  };
}

/** The hopper's rise, squeezed into `toApex` ticks. */
function quickBounce(hopper: Hopper, floorY: number, toApex: number): Bounce {
  const usual = bounceOf(hopper, floorY);
  const usualToApex = Math.sqrt((2 * hopper.riseLeft) / hopper.rules.gravity);
  const saved = usualToApex - toApex;
  return {
    ticksToLand: usual.ticksToLand - saved,
    feetAfter: (ticks) => usual.feetAfter(ticks < toApex ? (ticks * usualToApex) / toApex : ticks + saved),
  };
}

/** What a dive would do now. Undefined if the hopper cannot dive, or has no sound platform under it. */
export function bounceAfterDive({
  arena,
  dive,
  floor,
  hopper,
  rules,
}: BreakthroughGame): (Bounce & { ticksToApex: number }) | undefined {
  const { x, bottom } = hopper;
  const isUnder = floor.some(
    (step) => isStep(step.rules) && x > step.left - hopper.width / 4 && x < step.right + hopper.width / 4,
  );
  if (!rules.dive || dive.state !== 'ready' || bottom < arena.floorY || !isUnder) return undefined;
  const { bounce } = rules.dive;
  const speed = perTick(rules.dive.speed);
  const ticksToLand = Math.ceil((bottom - arena.floorY) / speed);
  const ticksToApex = ticksToLand + bounce.ticks;
  return {
    ticksToLand,
    ticksToApex,
    feetAfter(ticks) {
      if (ticks < ticksToLand) return bottom - speed * ticks;
      const falling = Math.max(0, ticks - ticksToApex);
      return (
        arena.floorY +
        heightAfter(bounce, ticks - falling - ticksToLand) -
        (hopper.rules.gravity * falling * falling) / 2
      );
    },
  };
}
