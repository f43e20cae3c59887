import { defineTheme } from '../../../theme.ts';
import { DISAPPEARING, PLAIN } from '../../rows.ts';
import { AVALANCHE } from './avalanche.ts';
import { PENGUIN, SNOWMAN } from './monsters.ts';
import { SNOW_PATTERNS } from './patterns.ts';
import { EAVE, ICE } from './platforms.ts';

export const SNOW = defineTheme({
  name: 'snow',
  plainPlatform: PLAIN,
  specialPlatforms: [{ ...DISAPPEARING, fromHeight: 0, finalChance: 0.1 }],
  rule: { platforms: [ICE, EAVE] },
  monsters: [PENGUIN, SNOWMAN],
  patterns: SNOW_PATTERNS,
  boss: AVALANCHE,
});
