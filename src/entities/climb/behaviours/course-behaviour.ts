import type { Behaviour } from '../../../engine/sim/behaviour.ts';
import type { Random } from '../../../engine/sim/random.ts';
import type { CoursePart } from '../course-part.ts';
import type { Hopper } from '../hopper.ts';
import type { ClimbWorld } from '../world.ts';

/** What a behaviour may know as its part is laid. None of it depends on play, so a seed gives one course. */
export interface Site {
  readonly random: Random;
  /** How much faster than its base speed a patrol is at this height. */
  readonly speedFactor: number;
  /** The height that a jump from the step below reaches. Infinity within a pattern. */
  readonly jumpTop: number;
}

export interface CourseBehaviour<Self extends CoursePart = CoursePart, State = unknown> extends Behaviour<
  Self,
  ClimbWorld,
  State
> {
  /** For a behaviour that ends its part after a countdown: the whole time, which views show. */
  readonly fuseTicks?: number;
  /** Once, as the part is laid. */
  laid?(self: Self, site: Site): void;
  /** Once, after the parts around it are laid too: puts it where it would be by `tick`. */
  catchUp?(self: Self, tick: number): void;
  /** For a platform, once the hopper's jump from it has begun. It may `toss` or `push` the hopper instead. */
  landedOn?(self: Self, hopper: Hopper, world: ClimbWorld, state: State): void;
  /** For a monster. */
  killed?(self: Self, hopper: Hopper, world: ClimbWorld, state: State): void;
}
