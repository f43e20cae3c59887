import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { mustBreak } from '../../../src/entities/balls/kinds.ts';
import { botWith, type Habits } from '../../../src/entities/bricks/bot/bricks-bot.ts';
import { BricksGame } from '../../../src/entities/bricks/bricks-game.ts';
import { BOTH_BOOKS } from '../../../src/entities/bricks/levels/campaign.ts';
import type { BricksRules } from '../../../src/entities/bricks/rules/bricks-rules.ts';
import { hasStars } from '../../../src/entities/progress/stars.ts';
import { readLevelSet, type Level } from '../../../src/headless.ts';

const MAX_TICKS = 1200 * TICKS_PER_SECOND;
const BOOK_LEVELS = 30;
/** So that a game measures the level, and not the bot's luck with several balls. */
const ENDLESS = { hearts: 1000, score: 0 };

export interface LevelSet {
  readonly title: string;
  readonly levels: readonly Level[];
}

export const BOOKS: readonly LevelSet[] = Array.from(
  { length: Math.ceil(BOTH_BOOKS.length / BOOK_LEVELS) },
  (_, book) => ({
    title: `Book ${book + 1}`,
    levels: BOTH_BOOKS.slice(book * BOOK_LEVELS, (book + 1) * BOOK_LEVELS),
  }),
);

/** Without its levels that have nothing to break. A file that can't be read is reported, and has none. */
export function readSet(path: string): LevelSet {
  try {
    return {
      title: basename(path),
      levels: readLevelSet(readFileSync(path, 'utf8')).levels.filter(hasStars),
    };
  } catch (error) {
    console.error(`${path}: ${(error as Error).message}`);
    return { title: basename(path), levels: [] };
  }
}

/** One level as a game of its own. Times are in seconds. */
export function play(rules: BricksRules, level: Level, seed: number, habits: Habits) {
  const game = new BricksGame(rules, seed, [level], ENDLESS);
  const bot = botWith(habits, game);
  let [broken, lastBreak, longestStall] = [0, 0, 0];
  while (game.state === 'playing' && game.tick < MAX_TICKS) {
    const events = game.step(bot());
    const breaks = events.filter((event) => event.type === 'brick-broke' && mustBreak(event.variant));
    longestStall = Math.max(longestStall, game.tick - lastBreak);
    broken += breaks.length;
    if (breaks.length > 0 || events.some(({ type }) => type === 'guardian-hit')) lastBreak = game.tick;
  }
  return {
    name: level.name,
    seed,
    isWon: game.state === 'won',
    seconds: game.tick / TICKS_PER_SECOND,
    inFlight: game.playTicks / TICKS_PER_SECOND,
    finale: Math.max(0, (game.field.pace?.finale.ticks ?? 0) - (game.tick - lastBreak)) / TICKS_PER_SECOND,
    stall: longestStall / TICKS_PER_SECOND,
    broken,
    helped: game.help.bricksBroken,
  };
}

export type Played = ReturnType<typeof play>;
