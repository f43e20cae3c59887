import type { Bounds } from '../../engine/sim/collision/index.ts';
import type { Barrier } from './barrier/barrier.ts';
import { Guardian } from './barrier/guardian.ts';
import type { Room } from './kinds.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';

/** `events.ts` tells what each means. */
export type Phase = 'ahead' | 'fighting' | 'leaving' | 'cleared';

/** One page of the climb, sealed by a barrier. Heights are in the world. */
export class Arena {
  phase: Phase = 'ahead';
  /** Spent fighting. */
  ticks = 0;
  headers = 0;
  /** The air that carries the hopper out, from its mouth up to the barrier's top. */
  draughts: readonly Bounds[] = [];
  /** How near a draught is to taking the hopper that waits in it, from 0 to 1. */
  draughtGrip = 0;
  /** Since its first draught appeared. */
  ticksOpen = 0;
  /** Whether every brick of its wall was broken. */
  hasFullMarks = false;
  /** How often its wall has come back, for extra credit. */
  extraCredits = 0;
  /** Stars caught in it. */
  starsCaught = 0;
  /** The top edges of the platforms below and above the barrier. */
  readonly floorY: number;
  readonly roofY: number;
  /** A ball above the barrier rebounds from this height. */
  readonly ceilingY: number;
  /** Of a ball that has left a brick, in pixels a second. */
  readonly ballSpeed: number;

  constructor(
    { arena, ball }: BreakthroughRules,
    /** From 1. */
    readonly number: number,
    /** Where the camera pins. */
    readonly cameraY: number,
    readonly barrier: Barrier,
    readonly room: Room,
    ballPace: number,
  ) {
    this.floorY = cameraY + arena.floor;
    this.roofY = cameraY + arena.roof;
    this.ballSpeed = ballPace * Math.min(ball.speed + ball.speedGain * (number - 1), ball.topSpeed);
    this.ceilingY = Math.max(cameraY + arena.ceiling, this.guardian ? 0 : barrier.top + arena.roomAboveWall);
  }

  /** Whether the hopper could leave. */
  get isOpen(): boolean {
    return this.draughts.length > 0;
  }

  /** The barrier, if it is one. */
  get guardian(): Guardian | null {
    return this.barrier instanceof Guardian ? this.barrier : null;
  }
}
