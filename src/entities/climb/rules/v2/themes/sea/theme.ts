import { perTick } from '../../../../../../engine/sim/units.ts';
import { arc } from '../../../../rise.ts';
import { defineTheme } from '../../../theme.ts';
import { BROKEN, DISAPPEARING, MOVING, PLAIN } from '../../rows.ts';
import { BUBBLE } from './bubble.ts';
import { currentAt } from './currents.ts';
import { EEL, PUFFER } from './fish.ts';
import { OCTOPUS } from './octopus.ts';
import { SEA_PATTERNS } from './patterns.ts';

export const SEA = defineTheme({
  name: 'sea',
  plainPlatform: PLAIN,
  specialPlatforms: [BROKEN, MOVING, DISAPPEARING],
  rule: {
    platforms: [BUBBLE],
    // A brisk kick and a slow sink, so the time is spent steering and not waiting to rise.
    motion: { jump: arc(340, 1 / 6), gravity: 1 / 8, fallSpeed: perTick(480) },
    tick(hopper) {
      if (!hopper.boost) hopper.flow += currentAt(hopper.y);
    },
  },
  monsters: [PUFFER, EEL],
  patterns: SEA_PATTERNS,
  boss: OCTOPUS,
});
