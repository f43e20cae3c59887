import { arc } from '../../../../rise.ts';
import { defineTheme } from '../../../theme.ts';
import { BROKEN, DISAPPEARING, MOVING, PLAIN } from '../../rows.ts';
import { BLINKER, PULLER } from './aliens.ts';
import { MOTHER_SHIP } from './mother-ship.ts';
import { SPACE_PATTERNS } from './patterns.ts';
import { PLANET } from './planet.ts';

/** Two thirds of the usual, for the same push off the ground. */
const GRAVITY = 1 / 8;

export const SPACE = defineTheme({
  name: 'space',
  plainPlatform: PLAIN,
  specialPlatforms: [BROKEN, MOVING, DISAPPEARING],
  rule: {
    platforms: [PLANET],
    motion: { gravity: GRAVITY, jump: arc(450, GRAVITY), steerGrip: 3 / 8 },
  },
  monsters: [PULLER, BLINKER],
  patterns: SPACE_PATTERNS,
  boss: MOTHER_SHIP,
});
