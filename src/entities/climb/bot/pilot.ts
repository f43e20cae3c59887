import type { Command } from '../../../engine/sim/command.ts';
import { approach, clamp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { subtract } from '../../../engine/sim/vec.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import { findThreat } from './targets.ts';

/** Where to go until the next launch. */
export interface Plan {
  /** The platform or item to head for. */
  readonly targetId?: number;
  /** An x to keep to while going up, which takes the hopper around a monster. */
  readonly lane?: number;
  /** How far to the right of the target's centre to land. */
  readonly offset?: number;
}

/** Like a player's thumb, the steering takes a few ticks to swing over and eases off near the goal. */
const STEER_CHANGE_PER_TICK = 1 / 8;
const EASING_DISTANCE = 64;
const CLOSE_ENOUGH = 4;

/** Carries out a plan, and shoots at any monster in sight. Trials use it too, so they predict play exactly. */
export function pilot(game: ClimbGame, hopper: Hopper, plan: Plan): Command {
  const offset = wrappedOffset(hopper.x, goalOf(game, hopper, plan) ?? hopper.x, PAGE_WIDTH);
  const wanted = Math.abs(offset) < CLOSE_ENOUGH ? 0 : clamp(offset / EASING_DISTANCE, -1, 1);
  const { steerSpeed } = hopper.rules;
  const steer = approach(
    hopper.steerVelocity / steerSpeed,
    wanted - game.wind / steerSpeed,
    STEER_CHANGE_PER_TICK,
  );
  const threat = findThreat(game, hopper);
  return threat ? { steer, fire: true, aim: subtract(threat, hopper) } : { steer };
}

function goalOf(
  { platforms, items }: ClimbGame,
  hopper: Hopper,
  { targetId, lane, offset = 0 }: Plan,
): number | undefined {
  if (lane !== undefined && hopper.state !== 'falling') return lane;
  const target = platforms.find(({ id }) => id === targetId) ?? items.find(({ id }) => id === targetId);
  return target && target.x + offset;
}
