// `inkhop/headless`: the rules without a screen. All that is exported here is public.
import type { CommandSource, EntityView, Game as AnyGame } from './engine/sim/game.ts';
import { isSeed, MAX_SEED } from './engine/sim/random.ts';
import { checkLevel } from './entities/bricks/check-level.ts';
import type { Level } from './entities/bricks/levels/level.ts';
import { isMode, MODES, type Mode, type ModeEvent, type RuleSet } from './entities/modes.ts';

export type { Command } from './engine/sim/command.ts';
export type { EntityView, Snapshot } from './engine/sim/game.ts';
export type { Vec } from './engine/sim/vec.ts';
export { readLevelSet } from './entities/bricks/levels/read-level-set.ts';
export type { Level, Mode };
export type GameEvent = ModeEvent;
export interface Game extends AnyGame<GameEvent> {
  /** Once a Duel is won: the player who is left, or null for a draw. */
  readonly winner?: number | null;
}

export interface GameOptions {
  mode: Mode;
  /** An integer from 0 to 2³² − 1. */
  seed: number;
  /** The version of the mode's rules. The newest by default. */
  rules?: number;
  /** For Bricks: the one level to play, from `readLevelSet`. The whole campaign by default. */
  level?: Level;
}

export interface CourseOptions extends Omit<GameOptions, 'level'> {
  /** The world height to reach, in pixels. */
  height: number;
}

const SKILLS = ['skilled', 'sloppy'] as const;

export interface BotOptions {
  /** `'skilled'` by default. A mode with one bot uses it for both. */
  skill?: (typeof SKILLS)[number];
  /** Whose commands it gives: 0 by default, or 1 in a Duel. */
  player?: number;
}

/** Hours of climbing, yet a list that is quick to build. */
const MAX_COURSE_HEIGHT = 10_000_000;

export function createGame({ mode, seed, rules, level }: GameOptions): Game {
  const ruleSet = findRuleSet(mode, rules);
  if (level === undefined) return ruleSet.createGame(checkSeed(seed));
  if (!ruleSet.createLevelGame) throw new RangeError(`The mode ${mode} takes no level.`);
  return ruleSet.createLevelGame(checkSeed(seed), checkLevel(level));
}

/** A player for `game`. Call it once a tick, and pass its command to `step`. */
export function createBot(game: Game, { skill = 'skilled', player = 0 }: BotOptions = {}): CommandSource {
  if (!SKILLS.includes(skill)) {
    throw new RangeError(`Unknown skill ${show(skill)}. The skills are: ${SKILLS.join(', ')}.`);
  }
  const mode = isMode(game.mode) ? MODES[game.mode] : undefined;
  const bot = mode?.createBot(game, { skill, player: checkPlayer(player, mode.players) });
  if (!bot) throw new TypeError('A bot needs a game made by createGame, or a clone of one.');
  return bot;
}

/** The climb that `createGame` would lay out, from the bottom up, as it stands at tick 0. */
export function generateCourse({ mode, seed, rules, height }: CourseOptions): EntityView[] {
  const ruleSet = findRuleSet(mode, rules);
  if (!ruleSet.generateCourse) throw new RangeError(`The mode ${mode} has no course.`);
  if (!Number.isFinite(height) || height < 0 || height > MAX_COURSE_HEIGHT) {
    throw new RangeError(`The height must be a number from 0 to ${MAX_COURSE_HEIGHT}, not ${show(height)}.`);
  }
  return ruleSet.generateCourse(checkSeed(seed), height);
}

function findRuleSet(mode: unknown, version: unknown): RuleSet {
  if (!isMode(mode)) {
    throw new RangeError(`Unknown mode ${show(mode)}. The modes are: ${Object.keys(MODES).join(', ')}.`);
  }
  const { ruleSets } = MODES[mode];
  const found = ruleSets.findLast((ruleSet) => version === undefined || ruleSet.version === version);
  if (found) return found;
  const known = ruleSets.map((ruleSet) => ruleSet.version).join(', ');
  throw new RangeError(`Unknown rules version ${show(version)} of ${mode}. The versions are: ${known}.`);
}

function checkSeed(seed: unknown): number {
  if (isSeed(seed)) return seed;
  throw new RangeError(`The seed must be an integer from 0 to ${MAX_SEED}, not ${show(seed)}.`);
}

function checkPlayer(player: number, players: number): number {
  const known = Array.from({ length: players }, (_, index) => index);
  if (known.includes(player)) return player;
  throw new RangeError(`Unknown player ${show(player)}. The players of this mode are: ${known.join(', ')}.`);
}

/** Text is quoted, so that "7" is not mistaken for 7. */
const show = (value: unknown): string => (typeof value === 'string' ? JSON.stringify(value) : String(value));
