// The playing field, as paddle and field effects see it.
import type { Effect, Effects } from '../../engine/sim/effects.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { BallFieldHost } from '../balls/ball-field.ts';
import type { BallWorld, Solid } from '../balls/ball-world.ts';
import type { Ball } from '../balls/ball.ts';
import type { Bullet } from './bullet.ts';
import type { Drop } from '../balls/drop.ts';
import type { BricksEvent } from './events.ts';
import type { DropKind, EffectName } from '../balls/kinds.ts';
import type { Machinery } from './machinery/machinery.ts';
import type { Pace } from './pace/pace.ts';
import type { Paddle } from './paddle.ts';
import type { BricksRules } from './rules/bricks-rules.ts';

/** Whether a player wants an effect. */
export type Worth = 'good' | 'bad' | 'mixed';

/** What lasts from level to level. */
export interface BricksState extends BallFieldHost<BricksEvent> {
  readonly rules: BricksRules;
  readonly paddle: Paddle;
  readonly tick: number;
  hearts: number;
  starsCaught: number;
}

export interface Field extends BallWorld {
  readonly game: BricksState;
  readonly rules: BricksRules;
  readonly paddle: Paddle;
  readonly balls: readonly Ball[];
  readonly drops: readonly Drop[];
  readonly bullets: Bullet[];
  readonly effects: Effects<Field, Field, FieldEffect>;
  readonly machinery: Machinery | undefined;
  readonly pace: Pace | undefined;
  nextId(): number;
  emit(event: BricksEvent): void;
  addPoints(points: number, at: Vec): void;
  /** A ball on top of the paddle, unless there are too many. */
  addBall(): Ball | undefined;
  /** Gives the effect to its carrier. A ball's effect goes to `ball`, or else to every ball. */
  give(name: EffectName, ball?: Ball): void;
  collect(drop: Drop): void;
  worthOf(name: EffectName): Worth;
}

export interface FieldEffect extends Effect<Field, Field> {
  /** Stands in the field for as long as the effect runs. */
  readonly solid?: Solid;
  /** What a broken brick drops, if it has no drop of its own. */
  spareDrop?(field: Field): DropKind | undefined;
}

/** Everything in the field that carries effects. */
export const carriersOf = (field: Field) => [field, field.paddle, ...field.balls];
