import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { boost } from '../../../balls/effects.ts';
import type { MachineryRules } from '../../machinery/machinery-rules.ts';

export const MACHINERY_2 = deepFreeze<MachineryRules>({
  // It halves in a third of a second, so that little is left of it at the paddle.
  fling: {
    ...boost('flung', { ticks: secondsToTicks(1.5), speed: 0, decay: 0.9835, maxBoost: 420 }),
    stacking: 'refresh',
    keepsVariant: true,
  },
  grip: 0.35,
  kick: 340,
  portalTicks: secondsToTicks(0.6),
  well: { bend: 0.8, holdTicks: secondsToTicks(1.6) },
  rightingRate: 4,
  door: { patience: 12, ajarTicks: secondsToTicks(3), helpedTicks: secondsToTicks(6) },
});
