import type { GameEvent } from '../../engine/sim/game.ts';
import type { BreakthroughEvent } from '../breakthrough/events.ts';
import type { BricksEvent } from '../bricks/events.ts';
import type { Mode } from '../catalog.ts';
import type { ClimbEvent } from '../climb/events.ts';
import type { ChapterName, ItemKind } from '../climb/kinds.ts';
import type { Measure } from './measure.ts';

type MissionOf<
  Event extends GameEvent = GameEvent,
  Where extends Mode | 'daily' = Mode | 'daily',
> = Measure<Event> & {
  /** Saves hold it, so it never changes and is never used again. */
  readonly id: string;
  /** The Daily is an Arcade run, and advances Arcade's missions too. */
  readonly mode: Where;

  readonly goal: number;
  /** Without it, the goal must be met in one run. */
  readonly over?: 'all-runs';
};

type Row =
  | MissionOf<ClimbEvent, 'arcade' | 'daily' | 'classic'>
  | MissionOf<BricksEvent, 'bricks'>
  | MissionOf<BreakthroughEvent, 'breakthrough'>;

const taken = (variant: ItemKind) => ({ type: 'item-taken', variant }) as const;
const reached = (name: ChapterName) => ({ type: 'chapter-reached', name }) as const;
const KILLED = { type: 'monster-killed' } as const;
const STOMPED = { ...KILLED, by: 'stomp' } as const;
const HURT = { type: 'hurt' } as const;
const SHOT = { type: 'shot' } as const;
const WALL = { type: 'wall-cleared' } as const;

/** In the order that they are offered. Each builds on the ones before it. */
// prettier-ignore
const ROWS = [
  { id: 'first-climb', mode: 'arcade', count: 'score', goal: 2000 },
  { id: 'springs', mode: 'arcade', count: taken('spring'), goal: 3, over: 'all-runs' },
  { id: 'first-monster', mode: 'arcade', count: KILLED, goal: 1 },
  { id: 'hat', mode: 'arcade', count: taken('propeller-hat'), goal: 1 },
  { id: 'meadow', mode: 'arcade', count: reached('meadow'), goal: 1 },
  { id: 'first-wall', mode: 'breakthrough', count: WALL, goal: 1 },
  { id: 'star-catcher', mode: 'breakthrough', count: 'stars', goal: 50 },
  { id: 'first-smash', mode: 'breakthrough', count: { type: 'smash' }, goal: 1 },
  { id: 'multiplier', mode: 'breakthrough', count: 'multiplier', goal: 8 },
  { id: 'shopper', mode: 'breakthrough', count: { type: 'bought' }, goal: 1 },
  { id: 'full-marks', mode: 'breakthrough', count: { type: 'full-marks' }, goal: 1 },
  { id: 'first-daily', mode: 'daily', count: 'score', goal: 3000 },
  { id: 'stomps', mode: 'arcade', count: STOMPED, goal: 3, over: 'all-runs' },
  { id: 'ferries', mode: 'arcade', count: { type: 'landed', variant: 'moving' }, goal: 25, over: 'all-runs' },
  { id: 'unhurt', mode: 'arcade', count: 'score', until: HURT, goal: 12_000 },
  { id: 'first-level', mode: 'bricks', count: { type: 'level-cleared' }, goal: 1 },
  { id: 'trampolines', mode: 'arcade', count: taken('trampoline'), goal: 5, over: 'all-runs' },
  { id: 'sky', mode: 'arcade', count: reached('sky'), goal: 1 },
  { id: 'sure-feet', mode: 'arcade', count: { type: 'landed' }, resetBy: { type: 'platform-broke' }, goal: 40 },
  { id: 'classic-climb', mode: 'classic', count: 'score', goal: 10_000 },
  { id: 'keepy-up', mode: 'breakthrough', count: { type: 'header' }, resetBy: { type: 'ball-lost' }, goal: 12 },
  { id: 'shield', mode: 'arcade', count: { type: 'shield-broke' }, goal: 1 },
  { id: 'hunter', mode: 'arcade', count: KILLED, goal: 6 },
  { id: 'peaceful', mode: 'arcade', count: 'score', until: SHOT, goal: 25_000 },
  { id: 'daily-streak', mode: 'daily', count: 'streak', goal: 3 },
  { id: 'jetpacks', mode: 'arcade', count: taken('jetpack'), goal: 3, over: 'all-runs' },
  { id: 'moths', mode: 'arcade', count: { ...KILLED, variant: 'moth' }, goal: 5, over: 'all-runs' },
  { id: 'crab', mode: 'breakthrough', count: { type: 'guardian-beaten', name: 'crab' }, goal: 1 },
  { id: 'smashes', mode: 'breakthrough', count: { type: 'smash' }, goal: 50, over: 'all-runs' },
  { id: 'fusion', mode: 'breakthrough', count: { type: 'fused' }, goal: 1 },
  { id: 'hard-way', mode: 'breakthrough', count: { type: 'room-chosen', room: 'hard' }, goal: 2 },
  { id: 'night', mode: 'arcade', count: reached('night'), goal: 1 },
  { id: 'rally', mode: 'bricks', count: { type: 'brick-broke' }, resetBy: { type: 'paddle-hit' }, goal: 10 },
  { id: 'long-way', mode: 'arcade', count: 'score', goal: 300_000, over: 'all-runs' },
  { id: 'snapper', mode: 'arcade', count: { ...KILLED, variant: 'snapper', by: 'bullet' }, goal: 1 },
  { id: 'classic-unhurt', mode: 'classic', count: 'score', until: HURT, goal: 30_000 },
  { id: 'dry-feet', mode: 'breakthrough', count: WALL, until: { type: 'splashed' }, goal: 7 },
  { id: 'space', mode: 'arcade', count: reached('space'), goal: 1 },
  { id: 'ufo', mode: 'arcade', count: { type: 'hazard-destroyed', variant: 'ufo' }, goal: 1 },
  { id: 'rocket', mode: 'arcade', count: taken('rocket'), goal: 1 },
  { id: 'untouchable', mode: 'arcade', count: 'score', until: HURT, goal: 60_000 },
  { id: 'guardians', mode: 'breakthrough', count: { type: 'guardian-beaten' }, goal: 3 },
  { id: 'swot', mode: 'breakthrough', count: { type: 'full-marks' }, goal: 5 },
  { id: 'second-year', mode: 'breakthrough', count: { type: 'notebook-won', year: 2 }, goal: 1 },
  { id: 'summit', mode: 'arcade', count: 'score', goal: 100_000 },
] as const satisfies readonly Row[];

/** Its words are `goal.<id>` in `assets/text/en/missions.json`. */
export type Mission = MissionOf & { readonly id: (typeof ROWS)[number]['id'] };

export const MISSIONS: readonly Mission[] = ROWS;
