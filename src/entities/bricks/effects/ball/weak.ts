import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BallEffect } from '../../../balls/ball-effect.ts';

const FAIL_CHANCE = 0.4;

export const WEAK = Object.freeze<BallEffect>({
  name: 'weak',
  ticks: secondsToTicks(10),
  stacking: 'refresh',
  hitBrick(_ball, { random }, impact) {
    if (random.chance(FAIL_CHANCE)) impact.fails = true;
  },
});
