import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const SKY_PATTERNS: readonly Pattern[] = [
  {
    // The stars are for whoever stays on the balloon in the wind.
    name: 'balloon ride',
    fromHeight: 0,
    tiers: [
      tier(120, ['balloon', 390], ['normal', 110]),
      plain(190, 130),
      { ...plain(190, 100), stars: [365, 415] },
      { ...plain(190, 130), stars: [365, 415] },
      stars(110, 390),
      plain(80, 250),
    ],
  },
  {
    name: 'cloud bank',
    fromHeight: 0,
    tiers: [
      ...run('cloud', 140, 110, 270, 430),
      stars(90, 430),
      ...run('cloud', 70, 270),
      stars(90, 190, 140),
      ...run('cloud', 70, 110),
      plain(150, 290),
    ],
  },
  {
    name: 'magpie’s hoard',
    fromHeight: 0,
    tiers: [
      plain(110, 130),
      plain(150, 150),
      { ...plain(150, 110), monster: ['magpie', 410] },
      { ...tier(150, ['cloud', 190]), stars: [385, 435] },
      stars(55, 385, 435),
      plain(105, 130),
      plain(140, 300),
    ],
  },
  {
    name: 'crosswind',
    fromHeight: 0,
    tiers: [
      plain(110, 330),
      tier(160, ['cloud', 300], ['cloud', 460]),
      { gap: 60, monster: ['huffer', 80] },
      { ...plain(110, 380), stars: [80] },
      stars(55, 80),
      stars(55, 80),
      plain(60, 300),
    ],
  },
  {
    name: 'up and down',
    fromHeight: 0,
    tiers: [
      tier(130, ['cloud', 130], ['balloon', 410]),
      tier(200, ['cloud', 250]),
      stars(100, 410),
      tier(100, ['balloon', 110], ['cloud', 430]),
      tier(200, ['cloud', 300]),
      stars(90, 85, 135),
      plain(100, 340),
    ],
  },
];
