import type { BallFieldHost } from '../balls/index.ts';
import type { ClimbGame, Hopper, HurtCause, HurtSource, Platform } from '../climb/index.ts';
import type { Arena } from './arena.ts';
import type { Threats } from './attacks/threats.ts';
import type { Combo } from './loop/combo.ts';
import type { Dive } from './loop/dive.ts';
import type { StarField } from './loop/star-field.ts';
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
  readonly starField: StarField;
  readonly combo: Combo;
  readonly dive: Dive;
  readonly threats: Threats;
  /** The platforms of the arena's floor that stand now. */
  readonly floor: readonly Platform[];
  /** Bursts a platform, which comes back after `ticks`. */
  burst(platform: Platform, ticks: number): void;
  /** Takes a shield or a heart, unless the hopper cannot be hurt just now. */
  hurt(source: HurtSource, cause: HurtCause): void;
}
