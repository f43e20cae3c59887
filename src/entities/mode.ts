// What a mode is, for whatever plays one: the page, `inkhop/headless` and `inkhop verify`.
import type { ModeData, RunSpec } from '../engine/replay/replay.ts';
import type { EntityView, Game } from '../engine/sim/game.ts';
import type { RunPlan } from './progress/run-plan.ts';
import type { Save, Tallies } from './progress/save.ts';
import type { Total } from './progress/totals.ts';
import { problem, Refusal } from '../engine/sim/problem.ts';

export interface RulesVersion<Played extends Game = Game> {
  readonly version: number;
  /** Where its scores go, if they don't compare with those of the version before. The mode's name by default. */
  readonly table?: string;
  /** In place of the mode's. */
  readonly totals?: readonly Total[];
  /** What the player's progress puts in the `start` of a run on a new course, such as the perks that are unlocked. */
  earnedStart?(save: Save): ModeData;
  /** Throws if `start` is not one of this mode's. */
  createGame(seed: number, start: ModeData): Played;
  /** For a mode with a climb. */
  generateCourse?(seed: number, height: number): EntityView[];
}

/** What a run may put in the records. */
export interface Credit {
  /** Whether its score enters the mode's table. */
  readonly isRanked: boolean;
  /** Whether it adds to the totals and the missions. */
  readonly isTallied: boolean;
  /** By level. */
  readonly stars?: Tallies;
  /** What it has found or won, for the save to keep the most of. */
  readonly feats?: Tallies;
  /** Whether it shows that the player knows the controls. */
  readonly isTaught?: boolean;
}

export type BotSkill = 'skilled' | 'sloppy';

export interface ModeRules<Played extends Game = Game> {
  readonly players: number;
  /** Every released version, oldest first. None is ever removed: replays need theirs. */
  readonly versions: readonly [RulesVersion<Played>, ...RulesVersion<Played>[]];
  /** The keys that a run's `start` may have. */
  readonly startOptions?: readonly string[];
  readonly totals: readonly Total[];
  credit(game: Played, plan: RunPlan): Credit;
}

export type RulesChoice = number | 'newest';

/** What a seed means when no version is given with it, so that old programs and bookmarks get what they got. */
export const FIRST_RULES = 1;

export const findVersion = <Played extends Game>(
  { versions }: ModeRules<Played>,
  choice: RulesChoice,
): RulesVersion<Played> | undefined =>
  choice === 'newest' ? versions.at(-1) : versions.find(({ version }) => version === choice);

export const unknownRules = ({ mode, rules }: Pick<RunSpec, 'mode' | 'rules'>): Refusal =>
  new Refusal(problem('run.newer', { mode, rules }));

/** A game at tick 0, from a spec that was stored or sent. Throws a Refusal. */
export function gameOf<Played extends Game>(mode: ModeRules<Played>, spec: RunSpec): Played {
  const { rules, seed, start = {} } = spec;
  const version = findVersion(mode, rules);
  const isKnown = Object.keys(start).every((option) => mode.startOptions?.includes(option));
  if (!version || !isKnown) throw unknownRules(spec);
  try {
    return version.createGame(seed, start);
  } catch (cause) {
    const known = cause instanceof Refusal && problem('run.bad-level', { cause: cause.problem });
    throw new Refusal(known || problem('run.bad-start'), { cause });
  }
}
