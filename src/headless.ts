// `inkhop/headless`: the rules without a screen. All that is exported here is public.
import type { CommandSource, EntityView, Game as AnyGame } from './engine/sim/game.ts';
import { isSeed, MAX_SEED } from './engine/sim/random.ts';
import { KIT_NAMES, type KitName } from './entities/breakthrough/kinds.ts';
import type { Menu } from './entities/breakthrough/notebook/menu.ts';
import { HANDICAPS_2 } from './entities/breakthrough/rules/v2/notebook.ts';
import { checkLevel } from './entities/bricks/check-level.ts';
import type { Level } from './entities/bricks/levels/level.ts';
import { findMode, MODE_NAMES, type BotChoice, type Mode, type ModeEvent } from './entities/catalog.ts';
import { findVersion, FIRST_RULES, type RulesChoice } from './entities/mode.ts';

export type { Command } from './engine/sim/command.ts';
export type { EntityView, Snapshot } from './engine/sim/game.ts';
export type { Vec } from './engine/sim/vec.ts';
export { readLevelSet } from './entities/bricks/levels/read-level-set.ts';
export type { KitName, Level, Mode };
export type GameEvent = ModeEvent;
export interface Game extends AnyGame<GameEvent> {
  /** Once a Duel is won: the player who is left, or null for a draw. */
  readonly winner?: number | null;
  /** While Breakthrough is `'choosing'`: what `choose` picks from. */
  readonly menu?: Menu | undefined;
}

export interface GameOptions {
  mode: Mode;
  /** An integer from 0 to 2³² − 1. */
  seed: number;
  /** The version of the mode's rules, or `'newest'`. 1 by default: a seed names a run only with a version. */
  rules?: RulesChoice;
  /** For Bricks: the one level to play, from `readLevelSet`. The whole first book by default. */
  level?: Level;
  /** For Breakthrough from rules 2: the year, from 1 to 8. 1 by default. */
  year?: number;
  /** For Breakthrough from rules 2: the starting kit. `'pencil-case'` by default. */
  kit?: KitName;
}

export interface CourseOptions extends Omit<GameOptions, 'level' | 'year' | 'kit'> {
  /** The world height to reach, in pixels. */
  height: number;
}

const SKILLS = ['skilled', 'sloppy'] as const satisfies BotChoice['skill'][];

export interface BotOptions {
  /** `'skilled'` by default. A mode with one bot uses it for both. */
  skill?: (typeof SKILLS)[number];
  /** Whose commands it gives: 0 by default, or 1 in a Duel. */
  player?: number;
}

/** Hours of climbing, yet a list that is quick to build. */
const MAX_COURSE_HEIGHT = 10_000_000;

const YEARS = HANDICAPS_2.length + 1;

export function createGame({ mode, seed, rules, level, year, kit }: GameOptions): Game {
  const version = checkVersion(mode, rules);
  for (const [option, value] of Object.entries({ level, year, kit })) {
    if (value !== undefined && !findMode(mode)?.startOptions?.includes(option))
      throw new RangeError(`The mode ${mode} takes no ${option}.`);
  }
  return version.createGame(checkSeed(seed), {
    ...(level !== undefined && { level: checkLevel(level) }),
    ...(year !== undefined && { year: checkYear(year) }),
    ...(kit !== undefined && { kit: checkKit(kit) }),
  });
}

/** A player for `game`. Call it once a tick, and pass its command to `step`. */
export function createBot(game: Game, { skill = 'skilled', player = 0 }: BotOptions = {}): CommandSource {
  if (!SKILLS.includes(skill)) {
    throw new RangeError(`Unknown skill ${show(skill)}. The skills are: ${SKILLS.join(', ')}.`);
  }
  const mode = findMode(game.mode);
  if (!mode || !('rules' in game))
    throw new TypeError('A bot needs a game made by createGame, or a clone of one.');
  return mode.createBot(game, { skill, player: checkPlayer(player, mode.players) });
}

/** The climb that `createGame` would lay out, from the bottom up, as it stands at tick 0. */
export function generateCourse({ mode, seed, rules, height }: CourseOptions): EntityView[] {
  const version = checkVersion(mode, rules);
  if (!version.generateCourse) throw new RangeError(`The mode ${mode} has no course.`);
  if (!Number.isFinite(height) || height < 0 || height > MAX_COURSE_HEIGHT) {
    throw new RangeError(`The height must be a number from 0 to ${MAX_COURSE_HEIGHT}, not ${show(height)}.`);
  }
  return version.generateCourse(checkSeed(seed), height);
}

function checkVersion(name: Mode, choice: RulesChoice = FIRST_RULES) {
  const mode = findMode(name);
  if (!mode) throw new RangeError(`Unknown mode ${show(name)}. The modes are: ${MODE_NAMES.join(', ')}.`);
  const found = findVersion(mode, choice);
  if (found) return found;
  const known = mode.versions.map(({ version }) => version).join(', ');
  throw new RangeError(`Unknown rules version ${show(choice)} of ${name}. The versions are: ${known}.`);
}

function checkSeed(seed: unknown): number {
  if (isSeed(seed)) return seed;
  throw new RangeError(`The seed must be an integer from 0 to ${MAX_SEED}, not ${show(seed)}.`);
}

function checkYear(year: number): number {
  if (Number.isInteger(year) && year >= 1 && year <= YEARS) return year;
  throw new RangeError(`The year must be an integer from 1 to ${YEARS}, not ${show(year)}.`);
}

function checkKit(kit: KitName): KitName {
  if (KIT_NAMES.includes(kit)) return kit;
  throw new RangeError(`Unknown kit ${show(kit)}. The kits are: ${KIT_NAMES.join(', ')}.`);
}

function checkPlayer(player: number, players: number): number {
  const known = Array.from({ length: players }, (_, index) => index);
  if (known.includes(player)) return player;
  throw new RangeError(`Unknown player ${show(player)}. The players of this mode are: ${known.join(', ')}.`);
}

/** Text is quoted, so that "7" is not mistaken for 7. */
const show = (value: unknown): string => (typeof value === 'string' ? JSON.stringify(value) : String(value));
