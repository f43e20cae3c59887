import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const SPACE_PATTERNS: readonly Pattern[] = [
  {
    // Each sling reaches the next planet, so it can be flown without a landing.
    name: 'grand tour',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      tier(300, ['planet', 170]),
      stars(170, 240),
      { ...tier(170, ['planet', 370]), stars: [260] },
      stars(170, 300),
      { ...tier(170, ['planet', 170]), stars: [280] },
      stars(170, 240),
      plain(170, 340),
    ],
  },
  {
    name: 'halo',
    fromHeight: 0,
    tiers: [
      plain(110, 130),
      stars(190, 210, 390),
      { ...tier(100, ['planet', 300]), stars: [170, 430] },
      stars(100, 210, 390),
      stars(40, 300),
      plain(200, 150),
    ],
  },
  {
    name: 'asteroid belt',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      tier(260, ['disappearing', 90], ['broken', 270], ['disappearing', 450]),
      stars(150, 65, 115),
      tier(150, ['broken', 130], ['disappearing', 340]),
      stars(150, 315, 365),
      plain(150, 180),
    ],
  },
  {
    name: 'satellites',
    fromHeight: 0,
    tiers: [
      plain(110, 400),
      ...run('moving', 320, 120),
      stars(170, 220, 270, 320),
      ...run('moving', 150, 420),
      stars(170, 220, 270, 320),
      plain(150, 200),
    ],
  },
  {
    // The sling throws the hopper over the puller, among its stars.
    name: 'heavy neighbour',
    fromHeight: 0,
    tiers: [
      plain(110, 110),
      tier(300, ['planet', 130]),
      tier(190, ['normal', 420, 'puller']),
      { ...plain(170, 120), stars: [420] },
      stars(60, 395, 445),
      stars(60, 420),
      plain(160, 200),
    ],
  },
];
