import { wrap } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { toGrid } from './rise.ts';
import type { Range } from './rules/climb-rules.ts';

/** The range of centres at which something `width` wide is wholly on the page. */
export const onPage = (width: number): Range => ({ min: width / 2, max: PAGE_WIDTH - width / 2 });

/** A path to and fro. The position on it depends only on the tick. */
export interface Patrol extends Range {
  /** The position at tick 0, before any swing is applied. */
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
