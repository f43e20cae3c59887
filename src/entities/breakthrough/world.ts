import type { Random } from '../../engine/sim/random.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { ClimbGame } from '../climb/climb-game.ts';
import type { Hopper } from '../climb/hopper.ts';
import type { Arena } from './arena.ts';
import type { ArenaField } from './field/arena-field.ts';
import type { BreakthroughEvent } from './events.ts';
import type { Ink } from './ink.ts';
import type { Kit } from './perks/kit.ts';
import type { BreakthroughRules } from './rules/v1/breakthrough.ts';

/** The game, as its parts and its perks see it. */
export interface BreakthroughWorld {
  readonly rules: BreakthroughRules;
  readonly random: Random;
  readonly climb: ClimbGame;
  readonly hopper: Hopper;
  readonly arena: Arena;
  readonly field: ArenaField;
  readonly ink: Ink;
  readonly kit: Kit;
  emit(event: BreakthroughEvent): void;
  addPoints(points: number, at: Vec): void;
}
