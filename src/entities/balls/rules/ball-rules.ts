// The rules that every mode with balls has. Lengths are in pixels, and speeds in pixels a second.
import type { BrickSpec } from '../wall/brick-spec.ts';

/** Each angle is given as its tangent. */
export interface BallPhysics {
  /** The hits that a ball takes from a brick, before effects. */
  readonly damage: number;
  /** After this many rebounds that break nothing, each turns by up to `wobble`, so that no path repeats. */
  readonly trueRebounds: number;
  readonly wobble: number;
  /** The furthest that a random rebound is from the surface's normal. */
  readonly scatter: number;
  /** How far each half of a split ball turns. */
  readonly splitTurn: number;
  /** A healing brick regains a hit this often, up to `healedHealth` or what it started with. */
  readonly healTicks: number;
  readonly healedHealth: number;
  /** From the break of an explosive brick to its blast. */
  readonly fuseTicks: number;
  /** The hits that a blast takes from each neighbour. Without it, a blast breaks them. */
  readonly blastDamage?: number;
  /** What a growing brick leaves around it. */
  readonly grownBrick: BrickSpec;
}

export interface DropRules {
  readonly width: number;
  readonly height: number;
  readonly fallSpeed: number;
}

export interface BallFieldRules {
  readonly physics: BallPhysics;
  readonly ball: { readonly maxCount: number };
  readonly drop: DropRules;
  /** For a hit that does damage, times the ball's chain. */
  readonly hitPoints: number;
}

/** Of the stars that broken bricks spill. */
export interface SpillRules {
  readonly size: number;
  /** For each star caught. */
  readonly points: number;
  /** A spill throws its stars up to this fast, each way. */
  readonly burstSpeed: number;
  /** The share of the way to a plain fall that a star's velocity goes in each tick. */
  readonly drag: number;
  readonly fallSpeed: { readonly min: number; readonly max: number };
  /** On the floor, before it sinks. */
  readonly restTicks: number;
  /** Of a star that flies to the player. */
  readonly homingSpeed: number;
  /** Beyond these, a spill makes fewer stars that are worth more. */
  readonly mostPerSpill: number;
  readonly maxCount: number;
}
