import type { BallFieldHost } from '../balls/index.ts';
import type { ClimbGame, Hopper, HurtCause, HurtSource } from '../climb/index.ts';
import type { Arena } from './arena.ts';
import type { ArenaField } from './field/arena-field.ts';
import type { BreakthroughEvent } from './events.ts';
import type { Ink } from './ink.ts';
import type { Kit } from './perks/kit.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';

/** The game, as its parts, perks and behaviours see it. */
export interface BreakthroughWorld extends BallFieldHost<BreakthroughEvent> {
  readonly rules: BreakthroughRules;
  readonly climb: ClimbGame;
  readonly hopper: Hopper;
  readonly arena: Arena;
  readonly field: ArenaField;
  readonly ink: Ink;
  readonly kit: Kit;
  /** Takes a shield or a heart, unless the hopper cannot be hurt just now. */
  hurt(source: HurtSource, cause: HurtCause): void;
}
