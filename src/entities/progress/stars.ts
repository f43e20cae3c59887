import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import { hasGoal, hitsOf, type Level } from '../bricks/levels/level.ts';
import type { BricksRules } from '../bricks/rules/bricks-rules.ts';

export const MAX_STARS = 3;
/** A player who is stuck can pass over this many levels of the campaign. */
const SKIPS = 2;

/** Clearing this many levels of the first book opens the second. */
const LEVELS_BEFORE_SECOND_BOOK = 3;

/** For a level that names no par: time to serve, and time for each hit that it takes. */
const BASE_SECONDS = 30;
const SECONDS_PER_HIT = 1;

export function parSecondsOf(level: Level, rules?: BricksRules): number {
  const longest = rules?.pace?.longestParSeconds ?? Infinity;
  return level.parSeconds ?? Math.min(longest, BASE_SECONDS + hitsOf(level) * SECONDS_PER_HIT);
}

/** A campaign level's stars are kept by its name, so that levels can be reordered. */
export const campaignStarKey = ({ name }: Level): string => `campaign/${name}`;
export const setStarKey = (id: string, index: number): string => `${id}/${index}`;

/** A level with nothing to break is passed, and has no stars. */
export const hasStars = hasGoal;

/** The stars of a cleared level: one for clearing it, one for losing no life, one for beating its par. */
export function starsEarned(
  level: Level,
  { livesLost, playTicks, rules }: { livesLost: number; playTicks: number; rules?: BricksRules },
) {
  if (!hasStars(level)) return undefined;
  return {
    cleared: true,
    flawless: livesLost === 0,
    quick: playTicks <= parSecondsOf(level, rules) * TICKS_PER_SECOND,
  };
}

/** How many levels of a book are open, given the stars of each. */
export const openLevelCount = (stars: readonly number[]): number =>
  Math.min(stars.length, stars.findLastIndex((count) => count > 0) + 2 + SKIPS);

/** How many more must be cleared, given each book's stars. An address can lead into it, and then it stays open. */
export const levelsBeforeSecondBook = (first: readonly number[], second: readonly number[]): number =>
  second.some(Boolean) ? 0 : Math.max(0, LEVELS_BEFORE_SECOND_BOOK - first.filter(Boolean).length);
