// Each pattern opens with a plain step, and keeps its hazards out of reach of any bounce from before it.
import type { Pattern, PlacedPlatform, Tier } from '../pattern.ts';

const tier = (gap: number, ...platforms: PlacedPlatform[]): Tier => ({ gap, platforms });
const plain = (gap: number, ...places: number[]): Tier =>
  tier(gap, ...places.map((x): PlacedPlatform => ['normal', x]));
const run = (kind: PlacedPlatform[0], gap: number, ...places: number[]): Tier[] =>
  places.map((x) => tier(gap, [kind, x]));

export const ARCADE_PATTERNS: readonly Pattern[] = [
  {
    name: 'staircase',
    fromHeight: 1500,
    untilHeight: 12_000,
    tiers: run('normal', 80, 70, 150, 230, 310, 390, 470, 390, 310),
  },
  {
    name: 'spring chain',
    fromHeight: 5000,
    tiers: [
      tier(110, ['normal', 150, 'spring']),
      ...run('normal', 170, 420, 300, 440, 130),
      tier(160, ['normal', 270, 'spring']),
      ...run('normal', 170, 90, 450, 110, 250),
      tier(160, ['normal', 390, 'spring']),
    ],
  },
  {
    name: 'vanishing stair',
    fromHeight: 10_000,
    tiers: [plain(110, 90), ...run('disappearing', 130, 180, 270, 360, 450, 360, 270)],
  },
  {
    name: 'monster gate',
    fromHeight: 13_000,
    tiers: [
      plain(110, 270),
      plain(170, 270),
      tier(190, ['normal', 75, 'scribble'], ['normal', 270], ['normal', 465, 'scribble']),
      plain(200, 270),
    ],
  },
  {
    name: 'ferries',
    fromHeight: 16_000,
    tiers: [plain(110, 270), ...run('moving', 160, 100, 440, 180, 360, 270)],
  },
  {
    name: 'rotten floor',
    fromHeight: 19_000,
    tiers: [
      plain(110, 270),
      tier(180, ['broken', 90], ['broken', 270], ['normal', 450]),
      tier(180, ['broken', 90], ['normal', 270], ['broken', 450]),
      tier(180, ['normal', 90], ['broken', 270], ['broken', 450]),
      tier(180, ['broken', 90], ['broken', 270], ['normal', 450]),
    ],
  },
  {
    name: 'lifts',
    fromHeight: 23_000,
    tiers: [plain(110, 270), ...run('vertical', 180, 110, 430, 190, 350), plain(190, 150)],
  },
  {
    name: 'fuse run',
    fromHeight: 28_000,
    tiers: [plain(110, 110), ...run('countdown', 170, 250, 400, 270, 130, 280)],
  },
  {
    name: 'briar patch',
    fromHeight: 33_000,
    tiers: [
      plain(110, 120),
      plain(170, 120),
      tier(190, ['normal', 190], ['thorn', 440]),
      tier(190, ['thorn', 60], ['normal', 300]),
      tier(190, ['thorn', 160], ['normal', 410]),
      plain(190, 330),
    ],
  },
  {
    name: 'black hole',
    fromHeight: 36_000,
    tiers: [
      ...run('normal', 150, 330, 400, 390),
      { ...plain(160, 410), hazard: ['black-hole', 130] },
      ...run('normal', 170, 390, 400),
    ],
  },
  {
    name: 'guarded prize',
    fromHeight: 40_000,
    tiers: [
      plain(110, 400),
      plain(170, 410),
      tier(190, ['normal', 130, 'snapper'], ['normal', 410]),
      tier(200, ['normal', 130, 'jetpack'], ['disappearing', 400]),
    ],
  },
  {
    name: 'abduction',
    fromHeight: 46_000,
    tiers: [
      ...run('normal', 150, 200, 130, 140, 120),
      { ...plain(170, 130), hazard: ['ufo', 400] },
      plain(170, 150),
    ],
  },
  {
    name: 'moth swarm',
    fromHeight: 52_000,
    tiers: [
      plain(110, 270),
      plain(190, 150),
      plain(190, 380),
      { gap: 60, monster: ['moth', 150] },
      plain(140, 300),
      plain(190, 130),
      { gap: 60, monster: ['moth', 390] },
      plain(140, 240),
    ],
  },
  {
    name: 'slalom',
    fromHeight: 60_000,
    tiers: [
      ...run('normal', 160, 330, 400, 400),
      { ...plain(180, 400), hazard: ['black-hole', 130] },
      ...run('normal', 200, 390, 270, 140),
      { ...plain(200, 140), hazard: ['black-hole', 410] },
      plain(200, 150),
    ],
  },
  {
    name: 'leap of faith',
    fromHeight: 68_000,
    tiers: [plain(110, 270), ...run('disappearing', 240, 90, 330, 110, 450, 220, 460)],
  },
  {
    name: 'crumbling orbit',
    fromHeight: 78_000,
    tiers: [
      ...run('normal', 160, 200, 130),
      ...run('disappearing', 200, 150, 110),
      { ...tier(200, ['countdown', 140]), hazard: ['ufo', 400] },
      tier(200, ['disappearing', 120]),
      { ...tier(200, ['disappearing', 140]), hazard: ['black-hole', 400] },
      plain(200, 130),
    ],
  },
  {
    name: 'snapper den',
    fromHeight: 90_000,
    tiers: [
      plain(110, 270),
      plain(190, 270),
      tier(200, ['normal', 70, 'snapper'], ['disappearing', 270], ['normal', 470, 'snapper']),
      tier(220, ['thorn', 70], ['countdown', 270], ['thorn', 470]),
      { gap: 90, monster: ['blot', 270] },
      plain(130, 270),
    ],
  },
];
