import type { GameEvent } from '../../engine/sim/game.ts';
import type { BreakthroughEvent } from '../breakthrough/events.ts';
import type { BricksEvent } from '../bricks/events.ts';
import type { ClimbEvent } from '../climb/events.ts';
import type { ChapterName, ItemKind } from '../climb/kinds.ts';
import type { Measure } from './measure.ts';
import type { Contest } from './totals.ts';

export type Mission<Event extends GameEvent = GameEvent, Mode extends Contest = Contest> = Measure<Event> & {
  /** Saves hold it, so it never changes and is never used again. */
  readonly id: string;
  /** The Daily is an Arcade run, and advances Arcade's missions too. */
  readonly mode: Mode;
  readonly text: string;
  readonly goal: number;
  /** Without it, the goal must be met in one run. */
  readonly over?: 'all-runs';
};

type Row =
  | Mission<ClimbEvent, 'arcade' | 'daily' | 'classic'>
  | Mission<BricksEvent, 'bricks'>
  | Mission<BreakthroughEvent, 'breakthrough'>;

const taken = (variant: ItemKind) => ({ type: 'item-taken', variant }) as const;
const reached = (name: ChapterName) => ({ type: 'chapter-reached', name }) as const;
const KILLED = { type: 'monster-killed' } as const;
const STOMPED = { ...KILLED, by: 'stomp' } as const;
const HURT = { type: 'hurt' } as const;
const SHOT = { type: 'shot' } as const;
const WALL = { type: 'wall-cleared' } as const;

/** In the order that they are offered. Each asks for what the ones before have led the player up to. */
// prettier-ignore
const ROWS: readonly Row[] = [
  { id: 'first-climb', mode: 'arcade', text: 'Climb to 2,000', count: 'score', goal: 2000 },
  { id: 'springs', mode: 'arcade', text: 'Bounce on 3 springs', count: taken('spring'), goal: 3, over: 'all-runs' },
  { id: 'first-monster', mode: 'arcade', text: 'Beat a monster', count: KILLED, goal: 1 },
  { id: 'hat', mode: 'arcade', text: 'Fly a propeller hat', count: taken('propeller-hat'), goal: 1 },
  { id: 'meadow', mode: 'arcade', text: 'Reach the meadow', count: reached('meadow'), goal: 1 },
  { id: 'first-wall', mode: 'breakthrough', text: 'Break through a wall', count: WALL, goal: 1 },
  { id: 'first-daily', mode: 'daily', text: 'Climb to 3,000 in the Daily', count: 'score', goal: 3000 },
  { id: 'stomps', mode: 'arcade', text: 'Stomp on 3 monsters', count: STOMPED, goal: 3, over: 'all-runs' },
  { id: 'ferries', mode: 'arcade', text: 'Land on 25 moving platforms', count: { type: 'landed', variant: 'moving' }, goal: 25, over: 'all-runs' },
  { id: 'unhurt', mode: 'arcade', text: 'Climb to 12,000 unhurt', count: 'score', until: HURT, goal: 12_000 },
  { id: 'first-level', mode: 'bricks', text: 'Clear a level of Bricks', count: { type: 'level-cleared' }, goal: 1 },
  { id: 'trampolines', mode: 'arcade', text: 'Bounce on 5 trampolines', count: taken('trampoline'), goal: 5, over: 'all-runs' },
  { id: 'sky', mode: 'arcade', text: 'Reach the windy sky', count: reached('sky'), goal: 1 },
  { id: 'sure-feet', mode: 'arcade', text: 'Hop 40 times, breaking nothing', count: { type: 'landed' }, resetBy: { type: 'platform-broke' }, goal: 40 },
  { id: 'classic-climb', mode: 'classic', text: 'Climb to 10,000 in Classic', count: 'score', goal: 10_000 },
  { id: 'keepy-up', mode: 'breakthrough', text: 'Head 12 balls without a miss', count: { type: 'header' }, resetBy: { type: 'ball-lost' }, goal: 12 },
  { id: 'shield', mode: 'arcade', text: 'Let a shield take a hit', count: { type: 'shield-broke' }, goal: 1 },
  { id: 'hunter', mode: 'arcade', text: 'Beat 6 monsters in one run', count: KILLED, goal: 6 },
  { id: 'peaceful', mode: 'arcade', text: 'Climb to 25,000 without a shot', count: 'score', until: SHOT, goal: 25_000 },
  { id: 'daily-streak', mode: 'daily', text: 'Play the Daily 3 days in a row', count: 'streak', goal: 3 },
  { id: 'jetpacks', mode: 'arcade', text: 'Fly 3 jetpacks', count: taken('jetpack'), goal: 3, over: 'all-runs' },
  { id: 'moths', mode: 'arcade', text: 'Beat 5 moths', count: { ...KILLED, variant: 'moth' }, goal: 5, over: 'all-runs' },
  { id: 'crab', mode: 'breakthrough', text: 'Beat the Crab', count: { type: 'guardian-beaten', name: 'crab' }, goal: 1 },
  { id: 'night', mode: 'arcade', text: 'Climb until night falls', count: reached('night'), goal: 1 },
  { id: 'rally', mode: 'bricks', text: 'Break 10 bricks in one volley', count: { type: 'brick-broke' }, resetBy: { type: 'paddle-hit' }, goal: 10 },
  { id: 'long-way', mode: 'arcade', text: 'Climb 300,000 in all', count: 'score', goal: 300_000, over: 'all-runs' },
  { id: 'snapper', mode: 'arcade', text: 'Shoot down a snapper', count: { ...KILLED, variant: 'snapper', by: 'bullet' }, goal: 1 },
  { id: 'classic-unhurt', mode: 'classic', text: 'Climb to 30,000 unhurt in Classic', count: 'score', until: HURT, goal: 30_000 },
  { id: 'dry-feet', mode: 'breakthrough', text: 'Clear 7 walls with dry feet', count: WALL, until: { type: 'splashed' }, goal: 7 },
  { id: 'space', mode: 'arcade', text: 'Reach space', count: reached('space'), goal: 1 },
  { id: 'ufo', mode: 'arcade', text: 'Bring down a UFO', count: { type: 'hazard-destroyed', variant: 'ufo' }, goal: 1 },
  { id: 'rocket', mode: 'arcade', text: 'Ride a rocket', count: taken('rocket'), goal: 1 },
  { id: 'untouchable', mode: 'arcade', text: 'Climb to 60,000 unhurt', count: 'score', until: HURT, goal: 60_000 },
  { id: 'guardians', mode: 'breakthrough', text: 'Beat 3 guardians in one run', count: { type: 'guardian-beaten' }, goal: 3 },
  { id: 'summit', mode: 'arcade', text: 'Climb to 100,000', count: 'score', goal: 100_000 },
];

export const MISSIONS: readonly Mission[] = ROWS;
