import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { FieldEffect } from '../../field.ts';

/** Every brick drops points. */
export const GOLD_SHOWER = Object.freeze<FieldEffect>({
  name: 'gold-shower',
  ticks: secondsToTicks(20),
  stacking: 'refresh',
  spareDrop: () => 'points-1000',
});
