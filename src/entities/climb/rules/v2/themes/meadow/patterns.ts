import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const MEADOW_PATTERNS: readonly Pattern[] = [
  {
    // Each mushroom throws an unsteered hopper through the stars and onto the next.
    name: 'fairy ring',
    fromHeight: 0,
    tiers: [
      tier(120, ['mushroom', 130]),
      tier(240, ['mushroom', 410]),
      tier(240, ['mushroom', 130]),
      stars(10, 360),
      stars(220, 180),
      plain(10, 410),
      stars(220, 320, 370),
      plain(10, 150),
    ],
  },
  {
    // The stars hang over the leaves' ends.
    name: 'beanstalk',
    fromHeight: 0,
    tiers: [
      ...[190, 350, 190, 350].flatMap((x) => [tier(90, ['leaf', x]), stars(70, x < 270 ? 100 : 440)]),
      plain(90, 240),
    ],
  },
  {
    name: 'leapfrog',
    fromHeight: 0,
    tiers: [
      plain(110, 130),
      tier(150, ['leaf', 130], ['normal', 420, 'frog']),
      tier(180, ['normal', 110], ['leaf', 330]),
      stars(130, 85, 135),
      tier(50, ['normal', 420]),
      plain(170, 240),
    ],
  },
  {
    name: 'pea patch',
    fromHeight: 0,
    tiers: [
      plain(110, 100, 440),
      ...run('leaf', 150, 110),
      tier(160, ['normal', 90], ['normal', 330, 'pod']),
      stars(150, 305, 355),
      { ...tier(50, ['leaf', 110]), stars: [305, 355] },
      plain(160, 400),
    ],
  },
  {
    name: 'toadstool toss',
    fromHeight: 0,
    tiers: [
      tier(120, ['mushroom', 90], ['normal', 440]),
      tier(170, ['leaf', 430]),
      tier(170, ['leaf', 440]),
      stars(110, 220, 320),
      stars(30, 270),
      plain(40, 440),
      plain(150, 270),
    ],
  },
];
