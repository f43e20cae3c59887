import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import { chase } from '../../../../behaviours/deeds.ts';
import { patrol } from '../../../../behaviours/patrols.ts';
import type { MonsterRules, SpecialPlatformRules } from '../../../climb-rules.ts';
import { defineTheme } from '../../../theme.ts';
import { BROKEN, DISAPPEARING, MOVING, PLAIN } from '../../rows.ts';
import { CAT } from './cat.ts';
import { GHOST } from './ghost.ts';
import { burns, kindles } from './light.ts';
import { NIGHT_PATTERNS } from './patterns.ts';

const LAMP: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'lamp',
  behaviours: [kindles(280)],
  fromHeight: 0,
  interval: 900,
  chance: 0.14,
  finalChance: 0.08,
};

const LANTERN: SpecialPlatformRules = {
  ...MOVING,
  variant: 'lantern',
  behaviours: [patrol({ speed: perTick(80) }), burns(150)],
  fromHeight: 0,
};

const CANDLE: SpecialPlatformRules = {
  ...DISAPPEARING,
  variant: 'candle',
  behaviours: [burns(130)],
  fromHeight: 0,
};

/** A row of sleeping bats. */
const ROOST: SpecialPlatformRules = { ...BROKEN, variant: 'roost', fromHeight: 0 };

const MOTH: MonsterRules = {
  variant: 'moth',
  width: 104,
  height: 80,
  fromHeight: 0,
  hits: 2,
  inset: 16,
  flies: true,
  behaviours: [
    acts(
      { range: 460, windUpTicks: secondsToTicks(0.7), tracking: 1, restTicks: secondsToTicks(1.4) },
      chase({ speed: perTick(260), ticks: secondsToTicks(2) }),
    ),
  ],
};

export const NIGHT = defineTheme({
  name: 'night',
  plainPlatform: PLAIN,
  specialPlatforms: [ROOST, LANTERN, CANDLE],
  rule: { platforms: [LAMP], isDark: true },
  monsters: [MOTH, CAT],
  patterns: NIGHT_PATTERNS,
  boss: GHOST,
});
