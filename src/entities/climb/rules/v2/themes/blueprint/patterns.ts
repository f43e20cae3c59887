import type { Pattern } from '../../../pattern.ts';
import { plain, run, stars, tier } from '../../rows.ts';

export const BLUEPRINT_PATTERNS: readonly Pattern[] = [
  {
    // Each landing brings the next switch overhead, or sends it away. The stars are for whoever crosses.
    name: 'relay',
    fromHeight: 0,
    tiers: [
      plain(110, 135),
      ...[135, 405, 135, 405].flatMap((x) => [tier(100, ['switch', x]), stars(80, 270)]),
      plain(100, 270),
    ],
  },
  {
    // Each belt throws the hopper through the stars, toward the next.
    name: 'assembly line',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      tier(130, ['belt', 130]),
      ...[410, 130, 410].flatMap((x) => [stars(170, 245, 295), tier(30, ['belt', x])]),
      plain(180, 190),
    ],
  },
  {
    name: 'gear train',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      ...[150, 390, 150].flatMap((x) => [tier(120, ['gear', x]), stars(60, x)]),
      stars(60, 400, 450),
      plain(90, 330),
    ],
  },
  {
    name: 'drawing board',
    fromHeight: 0,
    tiers: [
      plain(110, 100),
      plain(150, 80),
      tier(150, ['normal', 70], ['normal', 330, 'compass']),
      stars(150, 280, 380),
      { ...plain(50, 90), stars: [330] },
      ...run('switch', 170, 120),
      plain(140, 270),
    ],
  },
  {
    name: 'tool shed',
    fromHeight: 0,
    tiers: [
      plain(110, 270),
      tier(140, ['belt', 120]),
      tier(170, ['normal', 90], ['normal', 440, 'tape']),
      stars(150, 415, 465),
      { ...plain(50, 130), stars: [415, 465] },
      tier(160, ['switch', 400]),
      plain(140, 270),
    ],
  },
];
