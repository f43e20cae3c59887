import { takeHeart } from '../../perks/dares.ts';
import type { BreakthroughRules } from '../breakthrough-rules.ts';

/** Each kit but the first pays for its two perks with a weakness. */
export const KITS_2: BreakthroughRules['kits'] = {
  'pencil-case': { perks: [] },
  'art-box': { perks: ['fountain-pen', 'glitter'], applied: (stats) => (stats.headerDamage -= 1) },
  'geometry-set': { perks: ['compass', 'ruler'], applied: (stats) => (stats.headerWidth -= 45) },
  'gym-bag': { perks: ['shockwave', 'pogo'], applied: (_stats, world) => takeHeart(world) },
};
