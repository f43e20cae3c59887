import { approach, clamp, wrap } from '../../engine/sim/scalar.ts';
import type { Chapter } from './rules/climb-rules.ts';

/** The wind in the next tick. It blows one way, turns, and blows the other way for as long. */
export function nextWind(wind: number, { gusts }: Chapter, tick: number, maxChange: number): number {
  if (!gusts) return approach(wind, 0, maxChange);
  const swing = Math.abs(4 * wrap(tick / gusts.periodTicks, 1) - 2) - 1;
  return approach(wind, gusts.speed * clamp(2 * swing, -1, 1), maxChange);
}
