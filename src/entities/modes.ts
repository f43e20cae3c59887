// Every mode that can be played, and how each is set up.
import type { CommandSource, EntityView, Game } from '../engine/sim/game.ts';
import { createClimbBot } from './climb/bot/climb-bot.ts';
import { ClimbGame } from './climb/climb-game.ts';
import { viewCourse } from './climb/course/course.ts';
import type { ClimbEvent } from './climb/events.ts';
import { CLASSIC } from './climb/rules/classic.ts';
import type { ClimbRules } from './climb/rules/climb-rules.ts';

export type Mode = 'classic';
export type ModeEvent = ClimbEvent;

/** A mode under one version of its rules. */
export interface RuleSet {
  readonly version: number;
  createGame(seed: number): Game<ModeEvent>;
  generateCourse(seed: number, height: number): EntityView[];
}

export interface ModeRules {
  /** Every released version, oldest first: old replays need theirs. */
  readonly ruleSets: readonly RuleSet[];
  /** Undefined for a game that is not this mode's. */
  createBot(game: Game): CommandSource | undefined;
}

const climbMode = (...versions: ClimbRules[]): ModeRules => ({
  ruleSets: versions.map((rules) => ({
    version: rules.version,
    createGame: (seed) => new ClimbGame(rules, seed),
    generateCourse: (seed, height) => viewCourse(rules, seed, height),
  })),
  createBot: (game) => (game instanceof ClimbGame ? createClimbBot(game) : undefined),
});

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  classic: climbMode(CLASSIC),
};

export const isMode = (value: unknown): value is Mode =>
  typeof value === 'string' && Object.hasOwn(MODES, value);
