import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BallEffect } from '../../../balls/ball-effect.ts';

/** What is left of a boost after a tick, so that it halves each second: the 125th root of a half. */
const DECAY = 0.99447017;

/** Adds `speed` pixels a second, which fades. Boosts stack. */
const boost = (name: string, speed: number) =>
  Object.freeze<BallEffect>({
    name,
    ticks: secondsToTicks(5),
    stacking: 'add',
    boosts: true,
    amount: speed,
    tick(_ball, _world, own) {
      own.amount *= DECAY;
    },
  });

export const ACCELERATE = boost('accelerate', 180);
export const BUMPED = boost('bumped', 340);
