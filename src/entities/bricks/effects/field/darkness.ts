import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { FieldEffect } from '../../field.ts';

/** Changes only what the player sees. */
export const DARKNESS = Object.freeze<FieldEffect>({
  name: 'darkness',
  ticks: secondsToTicks(10),
  stacking: 'refresh',
});
