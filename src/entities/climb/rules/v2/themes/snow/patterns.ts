import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const SNOW_PATTERNS: readonly Pattern[] = [
  {
    // The stars lie where a skid leads.
    name: 'slalom',
    fromHeight: 0,
    tiers: [
      ...[170, 370, 170, 370].flatMap((x) => [tier(70, ['ice', x]), stars(100, x < 270 ? 70 : 470)]),
      plain(70, 250),
    ],
  },
  {
    // Each icicle falls through the stars below it.
    name: 'icicle cave',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      { ...plain(160, 270), stars: [90, 450] },
      stars(50, 90, 450),
      tier(120, ['eave', 90], ['ice', 270], ['eave', 450]),
      plain(170, 300),
    ],
  },
  {
    name: 'penguin crossing',
    fromHeight: 0,
    tiers: [
      plain(110, 150),
      tier(160, ['normal', 130]),
      tier(160, ['ice', 150], ['normal', 430, 'penguin']),
      stars(70, 250, 300),
      stars(80, 430),
      plain(50, 170),
      plain(150, 330),
    ],
  },
  {
    name: 'hat trick',
    fromHeight: 0,
    tiers: [
      plain(110, 400),
      ...run('ice', 150, 380),
      tier(160, ['normal', 420], ['normal', 110, 'snowman']),
      stars(170, 85, 135),
      plain(30, 390),
      stars(20, 110),
      plain(140, 300),
    ],
  },
  {
    name: 'thin ice',
    fromHeight: 0,
    tiers: [
      plain(110, 120),
      tier(160, ['ice', 110], ['disappearing', 420]),
      stars(80, 395, 445),
      tier(90, ['ice', 150], ['disappearing', 400]),
      stars(80, 375, 425),
      tier(90, ['eave', 120], ['disappearing', 380]),
      plain(160, 270),
    ],
  },
];
