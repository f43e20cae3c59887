// Every mode, and its bot. The page loads modes one at a time, through `ui/modes/catalog.ts`.
import type { Replay } from '../engine/replay/replay.ts';
import type { CommandSource, Game } from '../engine/sim/game.ts';
import { createBreakthroughBot } from './breakthrough/bot/breakthrough-bot.ts';
import { BREAKTHROUGH_MODE } from './breakthrough/mode.ts';
import { createBricksBot } from './bricks/bot/bricks-bot.ts';
import { BRICKS_MODE } from './bricks/mode.ts';
import { createClimbBot } from './climb/bot/climb-bot.ts';
import { createDuelBot } from './climb/duel/bot/index.ts';
import { DUEL_MODE } from './climb/duel/mode.ts';
import { ARCADE_MODE, CLASSIC_MODE } from './climb/mode.ts';
import { gameOf, unknownRules, type BotSkill, type ModeRules } from './mode.ts';
import { Playback } from '../engine/replay/playback.ts';
import { problem, Refusal } from '../engine/sim/problem.ts';

export interface BotChoice {
  readonly skill: BotSkill;
  readonly player: number;
}

export interface CatalogEntry<Played extends Game = Game> extends ModeRules<Played> {
  createBot(game: Played, choice: BotChoice): CommandSource;
}

const withBot = <Played extends Game>(
  rules: ModeRules<Played>,
  createBot: (game: Played, choice: BotChoice) => CommandSource,
): CatalogEntry<Played> => ({ ...rules, createBot });

const MODES = {
  arcade: withBot(ARCADE_MODE, createClimbBot),
  classic: withBot(CLASSIC_MODE, createClimbBot),
  duel: withBot(DUEL_MODE, createDuelBot),
  bricks: withBot(BRICKS_MODE, createBricksBot),
  breakthrough: withBot(BREAKTHROUGH_MODE, createBreakthroughBot),
};

export type Mode = keyof typeof MODES;
export type ModeEvent = ReturnType<Parameters<(typeof MODES)[Mode]['createBot']>[0]['step']>[number];

export const MODE_NAMES = Object.keys(MODES) as Mode[];

export const findMode = (name: unknown): CatalogEntry<Game<ModeEvent>> | undefined =>
  MODE_NAMES.includes(name as Mode) ? MODES[name as Mode] : undefined;

/** A replay of any mode, at its first tick. Throws a Refusal. */
export function playbackOf(replay: Replay, { canSeek = true } = {}): Playback<Game<ModeEvent>> {
  const { recording, score } = replay;
  const mode = findMode(replay.mode);
  if (!mode) throw unknownRules(replay);
  if (!recording) throw new Refusal(problem('replay.no-recording', { score }));
  return new Playback(recording, gameOf(mode, replay), canSeek ? undefined : []);
}
