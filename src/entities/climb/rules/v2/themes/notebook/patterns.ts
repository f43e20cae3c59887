import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const NOTEBOOK_PATTERNS: readonly Pattern[] = [
  {
    // A full meter for whoever follows the stairs: it teaches the flight.
    name: 'star stair',
    fromHeight: 900,
    tiers: [
      ...[130, 230, 330, 430].flatMap((x) => [plain(70, x), stars(70, x - 25, x + 25)]),
      plain(70, 330),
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
