import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { PaddleEffect } from '../../paddle.ts';

export const FROZEN = Object.freeze<PaddleEffect>({
  name: 'frozen',
  ticks: secondsToTicks(1),
  stacking: 'refresh',
  freezes: true,
});
