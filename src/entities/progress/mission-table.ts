import type { GameEvent } from '../../engine/sim/game.ts';
import type { BreakthroughEvent } from '../breakthrough/events.ts';
import type { BricksEvent } from '../bricks/events.ts';
import type { DuelEvent } from '../climb/duel/events.ts';
import type { ClimbEvent } from '../climb/events.ts';
import type { ChapterName, ItemKind, PlatformKind } from '../climb/kinds.ts';
import type { Measure } from './measure.ts';

type Row<Event extends GameEvent = GameEvent> = Measure<Event> & {
  /** Saves hold it, so it never changes and is never used again. */
  readonly id: string;
  readonly goal: number;
  /** Without it, the goal must be met in one run. */
  readonly over?: 'all-runs';
  /** The one world of Arcade in which it can be met. */
  readonly world?: ChapterName;
};

const taken = (variant: ItemKind) => ({ type: 'item-taken', variant }) as const;
const landed = (variant: PlatformKind) => ({ type: 'landed', variant }) as const;
const KILLED = { type: 'monster-killed' } as const;
const STOMPED = { ...KILLED, by: 'stomp' } as const;
const HURT = { type: 'hurt' } as const;
const SHOT = { type: 'shot' } as const;
const COMET = { type: 'meter-filled' } as const;
const FINALE = { type: 'finale-passed' } as const;
const WALL = { type: 'wall-cleared' } as const;
const BRICK = { type: 'brick-broke' } as const;
const LEVEL = { type: 'level-cleared' } as const;
const UNHURT = { isUnhurt: true } as const;
/** Against the bot, the player is the first. */
const MINE = { player: 0 } as const;
const MATCH = { type: 'match-won', ...MINE } as const;

const reach = (world: ChapterName) =>
  ({ world, count: { type: 'chapter-reached', name: world }, goal: 1 }) as const;
const finale = (world: ChapterName, how?: typeof UNHURT) =>
  ({ world, count: { ...FINALE, name: world, ...how }, goal: 1 }) as const;

/** Worlds come in any order, so a mission in one of them lies between some that any run can advance. */
// prettier-ignore
const ARCADE = [
  { id: 'first-climb', count: 'score', goal: 2000 },
  { id: 'first-stars', count: { type: 'star-taken' }, goal: 15, over: 'all-runs' },
  { id: 'springs', count: taken('spring'), goal: 3, over: 'all-runs' },
  { id: 'first-monster', count: KILLED, goal: 1 },
  { id: 'dives', count: { type: 'dive-landed' }, goal: 5, over: 'all-runs' },
  { id: 'first-comet', count: COMET, goal: 1 },
  { id: 'eraser', ...finale('notebook') },
  { id: 'stomps', count: STOMPED, goal: 3, over: 'all-runs' },
  { id: 'meadow', ...reach('meadow') },
  { id: 'ferries', count: landed('moving'), goal: 25, over: 'all-runs' },
  { id: 'unhurt', count: 'score', until: HURT, goal: 12_000 },
  { id: 'bubble-rides', world: 'sea', count: { type: 'platform-acted', variant: 'bubble' }, goal: 5, over: 'all-runs' },
  { id: 'dive-stomp', count: { ...STOMPED, isDive: true }, goal: 1 },
  { id: 'sky', ...reach('sky') },
  { id: 'sure-feet', count: { type: 'landed' }, resetBy: { type: 'platform-broke' }, goal: 40 },
  { id: 'switches', world: 'blueprint', count: landed('switch'), goal: 8, over: 'all-runs' },
  { id: 'trampolines', count: taken('trampoline'), goal: 5, over: 'all-runs' },
  { id: 'night', ...reach('night') },
  { id: 'shield', count: { type: 'shield-broke' }, goal: 1 },
  { id: 'hunter', count: KILLED, goal: 6 },
  { id: 'mushrooms', world: 'meadow', count: landed('mushroom'), goal: 6, over: 'all-runs' },
  { id: 'space', ...reach('space') },
  { id: 'comets', count: COMET, goal: 3 },
  { id: 'penguins', world: 'snow', count: { ...KILLED, variant: 'penguin' }, goal: 2, over: 'all-runs' },
  { id: 'peaceful', count: 'score', until: SHOT, goal: 25_000 },
  { id: 'armour', world: 'notebook', count: { ...STOMPED, variant: 'snapper' }, goal: 1 },
  { id: 'planets', world: 'space', count: { type: 'platform-acted', variant: 'planet' }, goal: 5, over: 'all-runs' },
  { id: 'magpies', world: 'sky', count: { ...KILLED, variant: 'magpie' }, goal: 2, over: 'all-runs' },
  { id: 'hat', count: taken('propeller-hat'), goal: 1 },
  { id: 'moths', world: 'night', count: { ...KILLED, variant: 'moth' }, goal: 5, over: 'all-runs' },
  { id: 'long-way', count: 'score', goal: 300_000, over: 'all-runs' },
  { id: 'crane', ...finale('blueprint', UNHURT) },
  { id: 'ufo', world: 'space', count: { ...KILLED, variant: 'blinker' }, goal: 1 },
  { id: 'full-purse', count: 'stars', goal: 300 },
  { id: 'octopus', ...finale('sea', UNHURT) },
  { id: 'clean-finales', count: { ...FINALE, ...UNHURT }, goal: 3 },
  { id: 'ghost', ...finale('night', UNHURT) },
  { id: 'untouchable', count: 'score', until: HURT, goal: 60_000 },
  { id: 'avalanche', ...finale('snow', UNHURT) },
  { id: 'summit', count: 'score', goal: 100_000 },
  { id: 'rocket', count: taken('rocket'), goal: 1 },
] as const satisfies readonly Row<ClimbEvent>[];

// prettier-ignore
const BREAKTHROUGH = [
  { id: 'first-wall', count: WALL, goal: 1 },
  { id: 'star-catcher', count: 'stars', goal: 50 },
  { id: 'first-smash', count: { type: 'smash' }, goal: 1 },
  { id: 'multiplier', count: 'multiplier', goal: 8 },
  { id: 'shopper', count: { type: 'bought' }, goal: 1 },
  { id: 'full-marks', count: { type: 'full-marks' }, goal: 1 },
  { id: 'keepy-up', count: { type: 'header' }, resetBy: { type: 'ball-lost' }, goal: 12 },
  { id: 'first-guardian', count: { type: 'guardian-beaten' }, goal: 1 },
  { id: 'popper', count: { type: 'threat-popped' }, goal: 10, over: 'all-runs' },
  { id: 'crab', count: { type: 'guardian-beaten', name: 'crab' }, goal: 1 },
  { id: 'smashes', count: { type: 'smash' }, goal: 50, over: 'all-runs' },
  { id: 'fusion', count: { type: 'fused' }, goal: 1 },
  { id: 'hard-way', count: { type: 'room-chosen', room: 'hard' }, goal: 2 },
  { id: 'sure-dives', count: { type: 'smash' }, resetBy: { type: 'dive-missed' }, goal: 6 },
  { id: 'dry-feet', count: WALL, until: { type: 'splashed' }, goal: 7 },
  { id: 'guardians', count: { type: 'guardian-beaten' }, goal: 3 },
  { id: 'first-year', count: { type: 'notebook-won' }, goal: 1 },
  { id: 'swot', count: { type: 'full-marks' }, goal: 5 },
  { id: 'spotless', count: WALL, resetBy: HURT, goal: 8 },
  { id: 'second-year', count: { type: 'notebook-won', year: 2 }, goal: 1 },
] as const satisfies readonly Row<BreakthroughEvent>[];

/** A Daily may be a run of either game, so these count no events. */
// prettier-ignore
const DAILY = [
  { id: 'first-daily', count: 'score', goal: 3000 },
  { id: 'daily-medal', count: 'medals', goal: 1 },
  { id: 'daily-streak', count: 'streak', goal: 3 },
  { id: 'daily-clean', count: 'cleanStages', goal: 3 },
  { id: 'daily-silver', count: 'silvers', goal: 1 },
  { id: 'daily-first-tries', count: 'firstTries', goal: 3 },
  { id: 'daily-gold', count: 'golds', goal: 1 },
  { id: 'daily-week', count: 'streak', goal: 7 },
  { id: 'daily-twists', count: 'twists', goal: 7 },
  { id: 'daily-golds', count: 'golds', goal: 5 },
] as const satisfies readonly Row<never>[];

// prettier-ignore
const CLASSIC = [
  { id: 'classic-start', count: 'score', goal: 4000 },
  { id: 'classic-cracks', count: { type: 'platform-broke' }, goal: 8, over: 'all-runs' },
  { id: 'classic-shots', count: { ...KILLED, by: 'bullet' }, goal: 3, over: 'all-runs' },
  { id: 'classic-climb', count: 'score', goal: 10_000 },
  { id: 'classic-items', count: { type: 'item-taken' }, goal: 8 },
  { id: 'snapper', count: { ...KILLED, variant: 'snapper', by: 'bullet' }, goal: 1 },
  { id: 'jetpacks', count: taken('jetpack'), goal: 3, over: 'all-runs' },
  { id: 'classic-unhurt', count: 'score', until: HURT, goal: 30_000 },
  { id: 'classic-summit', count: 'score', goal: 60_000 },
] as const satisfies readonly Row<ClimbEvent>[];

/** A run is one level. These count only what any rules of Bricks have: no one level, brick or drop. */
// prettier-ignore
const BRICKS = [
  { id: 'first-level', count: LEVEL, goal: 1 },
  { id: 'bricks-drops', count: { type: 'drop-caught' }, goal: 5, over: 'all-runs' },
  { id: 'bricks-returns', count: { type: 'paddle-hit' }, resetBy: { type: 'ball-lost' }, goal: 12 },
  { id: 'bricks-broken', count: BRICK, goal: 200, over: 'all-runs' },
  { id: 'bricks-flawless', count: LEVEL, until: HURT, goal: 1 },
  { id: 'bricks-blasts', count: { ...BRICK, by: 'blast' }, goal: 30, over: 'all-runs' },
  { id: 'rally', count: BRICK, resetBy: { type: 'paddle-hit' }, goal: 10 },
  { id: 'bricks-steady', count: LEVEL, until: HURT, goal: 5, over: 'all-runs' },
  { id: 'bricks-greedy', count: { type: 'drop-caught' }, goal: 8 },
  { id: 'bricks-levels', count: LEVEL, goal: 15, over: 'all-runs' },
  { id: 'bricks-bare', count: BRICK, resetBy: { type: 'drop-caught' }, goal: 40 },
  { id: 'bricks-volley', count: BRICK, resetBy: { type: 'paddle-hit' }, goal: 30 },
] as const satisfies readonly Row<BricksEvent>[];

// prettier-ignore
const DUEL = [
  { id: 'duel-round', count: { type: 'round-won', ...MINE }, goal: 1 },
  { id: 'duel-pranks', count: { type: 'prank-thrown', ...MINE }, goal: 3, over: 'all-runs' },
  { id: 'duel-heads', count: { type: 'head-bounced', ...MINE }, goal: 3, over: 'all-runs' },
  { id: 'duel-match', count: MATCH, goal: 1 },
  { id: 'duel-dodges', count: { type: 'prank-dodged', ...MINE }, goal: 3, over: 'all-runs' },
  { id: 'duel-sweep', count: { ...MATCH, isSweep: true }, goal: 1 },
  { id: 'duel-medium', count: { ...MATCH, opponent: 'medium' }, goal: 1 },
  { id: 'duel-hard', count: { ...MATCH, opponent: 'hard' }, goal: 1 },
] as const satisfies readonly Row<DuelEvent>[];

/** Each track's missions, in the order that they are offered. */
const ROWS = {
  arcade: ARCADE,
  breakthrough: BREAKTHROUGH,
  daily: DAILY,
  bricks: BRICKS,
  classic: CLASSIC,
  duel: DUEL,
};

/** A mode, or the Daily. */
export type Track = keyof typeof ROWS;

export const TRACKS = Object.keys(ROWS) as Track[];

/** Its words are `goal.<id>` in `assets/text/en/missions.json`. */
export type Mission = Row & { readonly id: (typeof ROWS)[Track][number]['id']; readonly mode: Track };

export const MISSIONS: readonly Mission[] = TRACKS.flatMap((mode) =>
  ROWS[mode].map((row) => ({ ...row, mode })),
);
