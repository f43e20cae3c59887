import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const NIGHT_PATTERNS: readonly Pattern[] = [
  {
    // One shot straight up lights the whole street.
    name: 'lamplighter',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      ...[200, 340, 200].flatMap((x) => [tier(140, ['lamp', x]), stars(60, x < 270 ? 460 : 80)]),
      tier(140, ['lamp', 340]),
    ],
  },
  {
    name: 'vigil',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      ...[430, 340, 430].flatMap((x) => [
        tier(110, ['normal', 100], ['candle', x]),
        stars(80, x - 25, x + 25),
      ]),
      tier(110, ['lamp', 270]),
    ],
  },
  {
    // The lamp shows which of each pair is a roof.
    name: 'belfry',
    fromHeight: 0,
    tiers: [
      tier(110, ['lamp', 270]),
      tier(170, ['roost', 130], ['normal', 410]),
      stars(80, 105, 155),
      tier(90, ['normal', 130], ['roost', 410]),
      stars(80, 385, 435),
      tier(90, ['lamp', 270]),
      tier(170, ['normal', 110], ['roost', 430]),
      plain(150, 270),
    ],
  },
  {
    name: 'lantern parade',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      ...run('lantern', 160, 110, 430),
      stars(90, 220, 270, 320),
      ...run('lantern', 70, 200),
      { ...stars(110, 400, 450), monster: ['moth', 100] },
      plain(90, 400),
    ],
  },
  {
    name: 'alley',
    fromHeight: 0,
    tiers: [
      tier(110, ['lamp', 130]),
      plain(150, 130),
      tier(150, ['normal', 150], ['normal', 420, 'cat']),
      stars(150, 395, 445),
      { ...plain(50, 110), stars: [395, 445] },
      tier(170, ['lamp', 300]),
    ],
  },
];
