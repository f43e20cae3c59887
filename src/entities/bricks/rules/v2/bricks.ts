import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BricksRules } from '../bricks-rules.ts';
import { BRICKS_1 } from '../v1/bricks.ts';
import { FIGHT_2 } from './fight.ts';
import { MACHINERY_2 } from './machinery.ts';
import { PACE_2 } from './pace.ts';

export const BRICKS_2 = deepFreeze<BricksRules>({
  ...BRICKS_1,
  version: 2,
  drop: { ...BRICKS_1.drop, splitChance: 0 },
  help: {
    ...BRICKS_1.help,
    nudgeTicks: secondsToTicks(7),
    // The finale sees to the last bricks.
    lastBricks: 0,
    pierceTicks: secondsToTicks(9),
    lightningTicks: secondsToTicks(12),
    // A tough wall takes several cold returns to lose a brick.
    dentGraceTicks: secondsToTicks(10),
  },
  fight: FIGHT_2,
  machinery: MACHINERY_2,
  pace: PACE_2,
});
