import type { BreakthroughRules } from '../breakthrough-rules.ts';

export const KITS_2: BreakthroughRules['kits'] = {
  'pencil-case': { perks: [] },
  'art-box': { perks: ['split-header'] },
  'geometry-set': { perks: ['ball-magnet'] },
  'gym-bag': { perks: ['explosive-landing'] },
};
