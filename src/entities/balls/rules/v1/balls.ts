// What Bricks 1 and Breakthrough 1 share.
import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { boost, downfall, explosive, pace, piercing } from '../../effects.ts';
import type { BallPhysics } from '../ball-rules.ts';

export const BALL_PHYSICS_1 = deepFreeze<BallPhysics>({
  damage: 1,
  trueRebounds: 5,
  wobble: 0.16,
  // 60° and 45°.
  scatter: 1.7,
  splitTurn: 1,
  healTicks: secondsToTicks(4),
  healedHealth: 3,
  // Long enough to see a row of explosives go off one after another.
  fuseTicks: secondsToTicks(0.07),
  grownBrick: { kind: 'normal', health: 1, colour: 'green' },
});

/** A boost halves each second: its decay is the 125th root of a half. */
export const BOOST_1 = deepFreeze({ ticks: secondsToTicks(5), decay: 0.99447017, maxBoost: 500 });

export const BALL_EFFECTS_1 = deepFreeze({
  accelerate: boost('accelerate', { ...BOOST_1, speed: 180 }),
  downfall: downfall({ speedFactor: 2 }),
  piercing: piercing(secondsToTicks(5)),
  explosive: explosive(secondsToTicks(5)),
  slow: pace('slow', secondsToTicks(10), 0.7),
});
