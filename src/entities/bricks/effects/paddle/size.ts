import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { PaddleEffect } from '../../paddle.ts';

const size = (name: string, extraWidth: number, seconds: number) =>
  Object.freeze<PaddleEffect>({ name, ticks: secondsToTicks(seconds), stacking: 'add', extraWidth });

export const LONGER = size('longer', 40, 30);
export const SHORTER = size('shorter', -28, 15);
