import { defineTheme } from '../../../theme.ts';
import { BROKEN, PLAIN } from '../../rows.ts';
import { CRANE } from './crane.ts';
import { MACHINES } from './machines.ts';
import { BLUEPRINT_PATTERNS } from './patterns.ts';
import { COMPASS, TAPE } from './tools.ts';

export const BLUEPRINT = defineTheme({
  name: 'blueprint',
  plainPlatform: PLAIN,
  specialPlatforms: [{ ...BROKEN, fromHeight: 0 }],
  rule: { platforms: MACHINES },
  monsters: [COMPASS, TAPE],
  patterns: BLUEPRINT_PATTERNS,
  boss: CRANE,
});
