import { defineTheme } from '../../../theme.ts';
import { BROKEN, PLAIN } from '../../rows.ts';
import { FROG, POD } from './monsters.ts';
import { MEADOW_PATTERNS } from './patterns.ts';
import { LEAF, MUSHROOM } from './platforms.ts';
import { SWARM } from './swarm.ts';

export const MEADOW = defineTheme({
  name: 'meadow',
  plainPlatform: PLAIN,
  specialPlatforms: [{ ...BROKEN, fromHeight: 0, finalChance: 0.08 }],
  rule: { platforms: [LEAF, MUSHROOM] },
  monsters: [FROG, POD],
  patterns: MEADOW_PATTERNS,
  boss: SWARM,
});
