import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BallEffect } from '../../../balls/ball-effect.ts';
import { mustBreak } from '../../../balls/kinds.ts';

/** Each brick that it hits goes off like an explosive one. */
export const EXPLOSIVE = Object.freeze<BallEffect>({
  name: 'explosive',
  ticks: secondsToTicks(5),
  stacking: 'refresh',
  hitBrick(_ball, world, impact) {
    if (!mustBreak(impact.brick.variant)) return;
    impact.damage = Infinity;
    world.explode(impact.brick);
  },
});
