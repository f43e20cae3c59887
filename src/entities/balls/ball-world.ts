// All that a ball and its effects know of their surroundings. Any mode that offers this can fly balls.
import type { Bounds, Contact, Posed, Shape } from '../../engine/sim/collision/index.ts';
import type { Entity } from '../../engine/sim/entity.ts';
import type { Random } from '../../engine/sim/random.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { BrickImpact } from './ball-effect.ts';
import type { Surface, WallEvent } from './events.ts';
import type { Blow, Brick } from './wall/brick.ts';
import type { BallPhysics } from './rules/ball-rules.ts';
import type { Ball } from './ball.ts';

/** Anything but a brick that a ball rebounds from. One that moves must itself push balls out of its way. */
export interface Solid {
  readonly surface: Surface;
  readonly shape: Shape;
  /** For one that slides or turns: it is tested in place of `shape`, which would have to be made anew in each tick. */
  readonly posed?: Posed;
  /** For one whose `shape` is costly to ask for: false if all of it is further than `reach` from the place. */
  mayReach?(x: number, y: number, reach: number): boolean;
  /** For a one-way solid: whether it is there for a body with these bounds. */
  blocks?(body: Bounds): boolean;
  /** For a paddle: the direction in which it returns the ball. Undefined where it acts as a plain wall. */
  aim?(ball: Ball, normal: Vec): Vec | undefined;
}

export interface Hit {
  readonly contact: Contact;
  readonly target: Brick | Solid;
}

export interface Obstructions {
  readonly solids: readonly Solid[];
  /** At least every standing brick that reaches into `bounds`. */
  bricksWithin(bounds: Bounds): readonly Brick[];
}

export interface BallWorld extends Obstructions {
  readonly random: Random;
  readonly physics: BallPhysics;
  /** What a held ball rides on. */
  readonly paddle: Pick<Entity, 'x' | 'top' | 'width'>;
  strike(brick: Brick, blow: Blow): void;
  /** Adds to a ball's blow, before the ball's own effects do. */
  strengthen?(ball: Ball, impact: BrickImpact): void;
  /** Blows up what stands around the brick. */
  explode(brick: Brick): void;
  /** A paddle has sent the ball back. */
  ballReturned(ball: Ball): void;
  /** After each contact, once the ball has its new direction. */
  ballMet?(ball: Ball, hit: Hit): void;
  emit(event: WallEvent): void;
}
