import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BallEffect } from '../../../balls/ball-effect.ts';

const pace = (name: string, speedFactor: number, seconds: number) =>
  Object.freeze<BallEffect>({ name, ticks: secondsToTicks(seconds), stacking: 'refresh', speedFactor });

export const FAST = pace('fast', 1.35, 10);
export const SLOW = pace('slow', 0.7, 10);
