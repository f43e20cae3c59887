import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BallEffect } from '../../../balls/ball-effect.ts';

/** Breaks any brick but a solid one at a stroke, and flies on. */
export const PIERCING = Object.freeze<BallEffect>({
  name: 'piercing',
  ticks: secondsToTicks(5),
  stacking: 'refresh',
  hitBrick(_ball, _world, impact) {
    impact.damage = Infinity;
    impact.breaksWalls = true;
    impact.carriesOn = true;
  },
});
