import type { BreakthroughRules } from '../breakthrough-rules.ts';

/** Each kit but the first asks for another way to play, and holds a parent of a fusion. */
export const KITS_2: BreakthroughRules['kits'] = {
  'pencil-case': { perks: [] },
  // Juggling: each of the four halves the multiplier if it is dropped.
  'art-box': {
    perks: ['fountain-pen'],
    applied(stats) {
      stats.balls += 2;
      stats.headerDamage -= 1;
    },
  },
  // Keeping one ball up.
  'geometry-set': {
    perks: ['compass', 'ruler'],
    applied(stats) {
      stats.balls -= 1;
      stats.headerDamage += 3;
      stats.pierce += 1;
    },
  },
  // Diving for everything.
  'gym-bag': {
    perks: ['shockwave'],
    applied: (stats) => (stats.headerGain = 0),
    diveLanded: ({ dive }) => dive.excuse(),
  },
};
