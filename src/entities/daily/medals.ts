import { STAGE_COUNT } from './stages.ts';
import type { Twist } from './twists.ts';

/** The worst first. */
export const PRIZES = ['bronze', 'silver', 'gold'] as const;
export const MEDALS = ['none', ...PRIZES] as const;
export type Medal = (typeof MEDALS)[number];

export const rankOf = (medal: Medal): number => MEDALS.indexOf(medal);

/** What a day's best medal is worth in all. A better one pays the difference. */
export const MEDAL_STARS: Readonly<Record<Medal, number>> = { none: 0, bronze: 40, silver: 80, gold: 150 };

export const BRONZE_STAGES = 3;

/** `npm run sweep -- daily` shows what the bots score. */
export const GOLD_SCORES: Readonly<Record<Twist, number>> = {
  'giant-ball': 50_000,
  'crumbling-floor': 50_000,
  'lights-out': 50_000,
  'all-bombs': 50_000,
  'one-heart': 50_000,
  gale: 50_000,
  'guardians-only': 50_000,
};

/** Bronze is halfway, silver the finish, and gold the finish with a high score. */
export function medalOf(twist: Twist, stagesPassed: number, score: number): Medal {
  if (stagesPassed < STAGE_COUNT) return stagesPassed < BRONZE_STAGES ? 'none' : 'bronze';
  return score < GOLD_SCORES[twist] ? 'silver' : 'gold';
}
