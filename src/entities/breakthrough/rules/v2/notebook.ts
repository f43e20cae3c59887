import type { Handicap, NotebookRules } from '../notebook-rules.ts';

const USUAL = { starFactor: 1, inkPace: 1, odds: { common: 6, rare: 3, epic: 1 } };
const RICH_ODDS = { common: 0, rare: 3, epic: 2 };

export const NOTEBOOK_2: NotebookRules = {
  walls: 12,
  rooms: {
    usual: USUAL,
    shop: USUAL,
    hard: { ...USUAL, odds: RICH_ODDS },
    bonus: { ...USUAL, starFactor: 2, inkPace: 1.4 },
  },
  guardianOdds: { common: 1, rare: 3, epic: 2 },
  fork: {
    rooms: {
      3: [['shop'], ['hard', 'bonus']],
      6: [['hard'], ['usual', 'bonus']],
      7: [['shop'], ['hard', 'bonus']],
      10: [['hard'], ['usual', 'bonus']],
      11: [['shop'], ['hard', 'bonus']],
    },
    // The last is more than a jump above the first, so the hopper must land on a side before it passes.
    tiers: [
      { gap: 120, platforms: [['normal', 270]] },
      {
        gap: 220,
        platforms: [
          ['normal', 120],
          ['normal', 420],
        ],
      },
      {
        gap: 220,
        platforms: [
          ['normal', 120],
          ['normal', 420],
        ],
      },
    ],
  },
  shop: {
    prices: {
      common: { stars: 14, share: 0.35 },
      rare: { stars: 20, share: 0.41 },
      epic: { stars: 28, share: 0.47 },
      heart: { stars: 14, share: 0.15 },
      reroll: { stars: 2, share: 0.03 },
    },
    rerollMarkup: 1.6,
  },
  grades: [
    { grade: 'A+', walls: 12, score: 10_000_000 },
    { grade: 'A', walls: 12, score: 0 },
    { grade: 'B', walls: 8, score: 0 },
    { grade: 'C', walls: 6, score: 0 },
    { grade: 'D', walls: 4, score: 0 },
    { grade: 'E', walls: 2, score: 0 },
  ],
};

export const HANDICAPS_2: readonly Handicap[] = [
  { name: 'busy-walls', applied: (stats) => (stats.attackPace *= 1.6) },
  { name: 'runny-ink', applied: (stats) => (stats.inkPace *= 1.9) },
  { name: 'worn-floors', applied: (stats) => (stats.floorWear += 8) },
  { name: 'dear-shops', applied: (stats) => (stats.priceFactor *= 1.6) },
  { name: 'thick-paper', applied: (stats) => (stats.toughness += 3) },
  { name: 'quick-balls', applied: (stats) => (stats.ballPace *= 1.4) },
  {
    name: 'faint-heart',
    applied(_stats, { hopper }) {
      hopper.hearts = hopper.maxHearts = Math.max(1, hopper.maxHearts - 1);
    },
  },
];
