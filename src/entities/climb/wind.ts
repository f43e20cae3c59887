import { approach, clamp, wrap } from '../../engine/sim/scalar.ts';
import type { Chapter } from './rules/climb-rules.ts';

/** Pixels a tick, each tick. Slow enough that entering or leaving a windy chapter is no jolt. */
const MAX_CHANGE = 1 / 128;

/** The wind one tick on. It blows one way, turns, and blows the other way for as long. */
export function nextWind(wind: number, { gusts }: Chapter, tick: number): number {
  if (!gusts) return approach(wind, 0, MAX_CHANGE);
  const swing = Math.abs(4 * wrap(tick / gusts.periodTicks, 1) - 2) - 1;
  return approach(wind, gusts.speed * clamp(2 * swing, -1, 1), MAX_CHANGE);
}
