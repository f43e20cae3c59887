import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { PaddleEffect } from '../../paddle.ts';
import { CAUGHT } from '../ball/held.ts';

export const STICKY = Object.freeze<PaddleEffect>({
  name: 'sticky',
  ticks: secondsToTicks(20),
  stacking: 'refresh',
  hitBall(_paddle, field, ball) {
    ball.effects.apply(CAUGHT, field);
  },
});
