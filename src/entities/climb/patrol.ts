import { wrap } from '../../engine/sim/scalar.ts';
import { toGrid } from './rise.ts';
import type { Range } from './rules/climb-rules.ts';

/** To and fro. It keeps no state, so where it is depends on the tick alone. */
export interface Patrol extends Range {
  /** Where a steady one is at tick 0. */
  readonly start: number;
  /** Pixels a tick, on average; the sign is the way it sets out. */
  readonly velocity: number;
  /** Slows into each turn, like a pendulum. */
  readonly swings?: boolean;
}

export function patrolPosition({ min, max, start, velocity, swings }: Patrol, tick: number): number {
  const span = max - min;
  const steady = max - Math.abs(span - wrap(start - min + velocity * tick, 2 * span));
  if (!swings) return steady;
  const share = (steady - min) / span;
  return toGrid(min + span * share * share * (3 - 2 * share));
}
