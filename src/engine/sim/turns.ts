// Angles in whole turns, without the trigonometry that differs between JavaScript engines.
import type { Vec } from './vec.ts';

/** Taylor's series to this power is exact to the last digit within an eighth of a turn. */
const LAST_POWER = 18;

/** The unit vector `turns` anticlockwise from the x axis: the angle's cosine and sine. Quarter turns are exact. */
export function heading(turns: number): Vec {
  const quarters = Math.round(4 * turns);
  const radians = 2 * Math.PI * (turns - quarters / 4);
  let x = 1;
  let y = 1;
  for (let power = LAST_POWER; power > 0; power -= 2) {
    x = 1 - (x * radians * radians) / (power * (power - 1));
    y = 1 - (y * radians * radians) / (power * (power + 1));
  }
  y *= radians;
  for (let left = quarters & 3; left > 0; left--) [x, y] = [0 - y, x];
  return { x, y };
}
