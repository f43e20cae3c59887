import { wrap } from '../../engine/sim/scalar.ts';
import type { Range } from './rules/climb-rules.ts';

/** To and fro at a steady speed. It keeps no state, so where it is depends on the tick alone. */
export interface Patrol extends Range {
  /** Where it is at tick 0. */
  readonly start: number;
  /** Pixels a tick; the sign is the way it sets out. */
  readonly velocity: number;
}

export function patrolPosition({ min, max, start, velocity }: Patrol, tick: number): number {
  const span = max - min;
  return max - Math.abs(span - wrap(start - min + velocity * tick, 2 * span));
}
