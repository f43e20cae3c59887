import type { Stages } from './stages.ts';
import type { WallTwist } from './twists.ts';

/** The worst first. */
export const PRIZES = ['bronze', 'silver', 'gold'] as const;
export const MEDALS = ['none', ...PRIZES] as const;
export type Prize = (typeof PRIZES)[number];
export type Medal = (typeof MEDALS)[number];

export const rankOf = (medal: Medal): number => MEDALS.indexOf(medal);

/** What a day's best medal is worth in all. A better one pays the difference. */
export const MEDAL_STARS: Readonly<Record<Medal, number>> = { none: 0, bronze: 40, silver: 80, gold: 150 };

/** Two walls, or a climb's first world. */
export const BRONZE_STAGES = 2;

/** What a run must finish with. */
export interface Gold {
  readonly of: 'score' | 'starsCaught';
  readonly least: number;
}

/** Above what the sloppy bot finishes with, and under the skilled bot's median: see `npm run sweep -- daily`. */
const GOLD_SCORES: Readonly<Record<WallTwist, number>> = {
  'giant-ball': 120_000,
  'crumbling-floor': 150_000,
  'all-bombs': 150_000,
  'guardians-only': 100_000,
};

export const goldOfWalls = (twist: WallTwist): Gold => ({ of: 'score', least: GOLD_SCORES[twist] });

/** A game of either mode, played with a twist. */
export interface Standing {
  readonly score: number;
  readonly starsCaught: number;
  readonly stages: Stages;
}

export const hasStages = <Played extends object>(game: Played): game is Played & Standing =>
  'stages' in game && game.stages !== undefined;

/** What it has won so far. */
export function medalOf(standing: Standing): Medal {
  const { isFinished, passed, gold } = standing.stages;
  if (!isFinished) return passed.length < BRONZE_STAGES ? 'none' : 'bronze';
  return standing[gold.of] < gold.least ? 'silver' : 'gold';
}
