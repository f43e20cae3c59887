import type { Effect, Running } from '../../engine/sim/effects.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Brick } from './wall/brick.ts';
import type { BallWorld } from './ball-world.ts';
import type { Ball } from './ball.ts';

/** A contact that is about to be resolved. A hook may change what is not read-only. */
export interface Impact {
  readonly normal: Vec;
  rebound: Vec;
}

export interface BrickImpact extends Impact {
  readonly brick: Brick;
  damage: number;
  /** It does no damage, whatever other effects add. */
  fails: boolean;
  /** Whether it can break a wall brick. */
  breaksWalls: boolean;
  /** Whether the ball flies straight on if the brick breaks. */
  carriesOn: boolean;
  /** Whether it keeps anything from growing out of the brick. */
  sears?: boolean;
}

export interface BallEffect extends Effect<Ball, BallWorld> {
  /** Only the highest and the lowest of a ball's factors count. */
  readonly speedFactor?: number;
  /** Makes it a boost: its `amount` adds to the speed. All boosts together add no more than this. */
  readonly maxBoost?: number;
  /** The effect places the ball, which does not fly. */
  readonly holds?: boolean;
  /** The ball's `variant` does not take its name. */
  readonly keepsVariant?: boolean;
  hitBrick?(ball: Ball, world: BallWorld, impact: BrickImpact, own: Running): void;
  hitPaddle?(ball: Ball, world: BallWorld, impact: Impact, own: Running): void;
  hitWall?(ball: Ball, world: BallWorld, impact: Impact, own: Running): void;
}
