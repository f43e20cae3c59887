import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const SEA_PATTERNS: readonly Pattern[] = [
  {
    // The stars wind up the bubble's way, for whoever steers the ride.
    name: 'string of pearls',
    fromHeight: 0,
    tiers: [
      plain(110, 120),
      tier(170, ['bubble', 270]),
      stars(110, 320),
      { ...plain(100, 90), stars: [390] },
      stars(110, 440),
      { ...plain(100, 90), stars: [390] },
      stars(110, 320),
      { ...plain(100, 90), stars: [260] },
    ],
  },
  {
    name: 'bubble relay',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      tier(180, ['bubble', 120]),
      { ...tier(200, ['disappearing', 420]), stars: [180] },
      stars(90, 270),
      tier(110, ['bubble', 370]),
      { ...tier(200, ['disappearing', 120]), stars: [370] },
      stars(90, 345, 395),
      plain(110, 230),
    ],
  },
  {
    name: 'turtle crossing',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      ...run('moving', 190, 100),
      stars(100, 420, 470),
      ...run('moving', 90, 440),
      stars(100, 70, 120),
      ...run('moving', 90, 200),
      plain(190, 330),
    ],
  },
  {
    // The ride passes the puffer. The stars are within its spines' reach.
    name: 'puffer strait',
    fromHeight: 0,
    tiers: [
      plain(110, 130),
      tier(170, ['bubble', 130]),
      plain(200, 90),
      { gap: 90, monster: ['puffer', 400], stars: [290] },
      stars(60, 280),
      { ...plain(60, 90), stars: [320, 400] },
      plain(210, 160),
    ],
  },
  {
    name: 'oyster bed',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      tier(190, ['disappearing', 110], ['disappearing', 430]),
      stars(70, 405, 455),
      tier(120, ['disappearing', 130], ['normal', 420, 'eel']),
      stars(170, 395, 445),
      tier(40, ['disappearing', 170]),
      plain(190, 110),
    ],
  },
];
