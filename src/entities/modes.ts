// Every mode that can be played, and how each is set up.
import type { CommandSource, EntityView, Game } from '../engine/sim/game.ts';
import { createBreakthroughBot } from './breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from './breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from './breakthrough/events.ts';
import { BREAKTHROUGH_1 } from './breakthrough/rules/v1/breakthrough.ts';
import { createBricksBot } from './bricks/bot/bricks-bot.ts';
import { BricksGame } from './bricks/bricks-game.ts';
import type { BricksEvent } from './bricks/events.ts';
import { CAMPAIGN } from './bricks/levels/campaign.ts';
import type { Level } from './bricks/levels/level.ts';
import { BRICKS_1 } from './bricks/rules/v1/bricks.ts';
import { createClimbBot, type ClimbBotOptions } from './climb/bot/climb-bot.ts';
import { ClimbGame } from './climb/climb-game.ts';
import { viewCourse } from './climb/course/course.ts';
import type { ClimbEvent } from './climb/events.ts';
import { ARCADE_1 } from './climb/rules/v1/arcade.ts';
import { CLASSIC_1 } from './climb/rules/v1/classic.ts';
import type { ClimbRules } from './climb/rules/climb-rules.ts';
import { DUEL_1 } from './climb/rules/v1/duel.ts';

export type Mode = 'arcade' | 'classic' | 'duel' | 'bricks' | 'breakthrough';
export type ModeEvent = ClimbEvent | BricksEvent | BreakthroughEvent;

/** A mode under one version of its rules. */
export interface RuleSet {
  readonly version: number;
  createGame(seed: number): Game<ModeEvent>;
  /** For a mode that can play a given level. */
  readonly createLevelGame?: (seed: number, level: Level) => Game<ModeEvent>;
  /** For a mode with a climb. */
  readonly generateCourse?: (seed: number, height: number) => EntityView[];
}

export interface ModeRules {
  readonly players: number;
  /** Every released version, oldest first: old replays need theirs. */
  readonly ruleSets: readonly RuleSet[];
  /** Undefined for a game that is not this mode's. */
  createBot(game: Game, options: ClimbBotOptions): CommandSource | undefined;
}

const climbMode = (...versions: [ClimbRules, ...ClimbRules[]]): ModeRules => ({
  players: versions[0].players,
  ruleSets: versions.map((rules) => ({
    version: rules.version,
    createGame: (seed) => new ClimbGame(rules, seed),
    generateCourse: (seed, height) => viewCourse(rules, seed, height),
  })),
  createBot: (game, options) => (game instanceof ClimbGame ? createClimbBot(game, options) : undefined),
});

const bricksMode: ModeRules = {
  players: 1,
  ruleSets: [
    {
      version: BRICKS_1.version,
      createGame: (seed) => new BricksGame(BRICKS_1, seed, CAMPAIGN),
      createLevelGame: (seed, level) => new BricksGame(BRICKS_1, seed, [level]),
    },
  ],
  createBot: (game) => (game instanceof BricksGame ? createBricksBot(game) : undefined),
};

const breakthroughMode: ModeRules = {
  players: 1,
  ruleSets: [
    { version: BREAKTHROUGH_1.version, createGame: (seed) => new BreakthroughGame(BREAKTHROUGH_1, seed) },
  ],
  createBot: (game, options) =>
    game instanceof BreakthroughGame ? createBreakthroughBot(game, options) : undefined,
};

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  arcade: climbMode(ARCADE_1),
  classic: climbMode(CLASSIC_1),
  duel: climbMode(DUEL_1),
  bricks: bricksMode,
  breakthrough: breakthroughMode,
};

export const isMode = (value: unknown): value is Mode =>
  typeof value === 'string' && Object.hasOwn(MODES, value);
