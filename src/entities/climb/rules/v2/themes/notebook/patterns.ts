import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const NOTEBOOK_PATTERNS: readonly Pattern[] = [
  {
    // It teaches the flight: the stairs nearly fill the meter, and the rest is one jump to the side.
    name: 'star stair',
    fromHeight: 900,
    tiers: [
      ...[100, 200, 300].flatMap((x) => [plain(70, x), stars(70, x - 25, x + 25)]),
      plain(70, 230, 440),
      stars(70, 415, 465),
      plain(60, 170),
      stars(30, 440),
      plain(70, 250),
    ],
  },
  {
    name: 'two ways',
    fromHeight: 3000,
    tiers: [
      plain(110, 270),
      ...[1, 2, 3].flatMap(() => [tier(100, ['normal', 100], ['disappearing', 380]), stars(70, 355, 405)]),
      plain(100, 240),
    ],
  },
  {
    name: 'ferries',
    fromHeight: 4500,
    tiers: [
      plain(110, 270),
      ...run('moving', 150, 100, 440),
      stars(80, 220, 270, 320),
      ...run('moving', 80, 180),
      plain(150, 330),
    ],
  },
  {
    name: 'stomp stair',
    fromHeight: 7800,
    tiers: [
      plain(110, 130),
      tier(130, ['normal', 130], ['normal', 400, 'scribble']),
      stars(170, 400),
      { ...plain(50, 150), stars: [400] },
      tier(170, ['normal', 130], ['normal', 400, 'spring']),
    ],
  },
  {
    name: 'strongroom',
    fromHeight: 8200,
    tiers: [
      plain(110, 400),
      tier(130, ['normal', 410], ['normal', 140, 'snapper']),
      stars(170, 115, 165),
      { ...tier(50, ['countdown', 400]), stars: [115, 165] },
      plain(170, 330),
    ],
  },
];
