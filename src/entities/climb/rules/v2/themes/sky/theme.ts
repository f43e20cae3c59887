import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { defineTheme } from '../../../theme.ts';
import { MOVING, PLAIN } from '../../rows.ts';
import { HUFFER, MAGPIE } from './monsters.ts';
import { SKY_PATTERNS } from './patterns.ts';
import { BALLOON, CLOUD } from './platforms.ts';
import { STORM } from './storm.ts';

export const SKY = defineTheme({
  name: 'sky',
  plainPlatform: PLAIN,
  specialPlatforms: [{ ...MOVING, fromHeight: 0, chance: 0.05, finalChance: 0.06 }],
  rule: { platforms: [CLOUD, BALLOON], gusts: { speed: perTick(115), periodTicks: secondsToTicks(9) } },
  monsters: [MAGPIE, HUFFER],
  patterns: SKY_PATTERNS,
  boss: STORM,
});
