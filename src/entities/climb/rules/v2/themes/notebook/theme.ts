import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import { charge, spit } from '../../../../behaviours/deeds.ts';
import type { AttackRules } from '../../../climb-rules.ts';
import { defineTheme } from '../../../theme.ts';
import { BROKEN, COUNTDOWN, DISAPPEARING, MOVING, PLAIN } from '../../rows.ts';
import { ERASER } from './eraser.ts';
import { NOTEBOOK_PATTERNS } from './patterns.ts';

const STAPLE: AttackRules = {
  variant: 'staple',
  theme: 'notebook',
  enemy: 'snapper',
  width: 26,
  height: 26,
  warningTicks: 0,
  ticks: secondsToTicks(2),
  isSpent: true,
};

export const NOTEBOOK = defineTheme({
  name: 'notebook',
  plainPlatform: PLAIN,
  specialPlatforms: [BROKEN, MOVING, DISAPPEARING, COUNTDOWN],
  rule: { platforms: [] },
  monsters: [
    {
      variant: 'scribble',
      width: 124,
      height: 92,
      fromHeight: 7800,
      hits: 2,
      inset: 14,
      behaviours: [
        acts(
          { range: 420, windUpTicks: secondsToTicks(0.8), tracking: 0.5, restTicks: secondsToTicks(1.6) },
          charge({ speed: perTick(750), ticks: secondsToTicks(0.5) }),
        ),
      ],
    },
    {
      variant: 'snapper',
      width: 124,
      height: 90,
      fromHeight: 9000,
      hits: 1,
      inset: 14,
      isArmoured: true,
      behaviours: [
        acts(
          { range: 520, windUpTicks: secondsToTicks(0.7), tracking: 0.5, restTicks: secondsToTicks(1.2) },
          spit({ attack: STAPLE, speed: perTick(650), ticks: secondsToTicks(0.25) }),
        ),
      ],
    },
  ],
  patterns: NOTEBOOK_PATTERNS,
  boss: ERASER,
});
