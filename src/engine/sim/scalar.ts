export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** `value` brought into [0, period), also from below. */
export function wrap(value: number, period: number): number {
  const wrapped = value - Math.floor(value / period) * period;
  // A value a hair below a multiple of the period rounds onto either end.
  return wrapped >= 0 && wrapped < period ? wrapped : 0;
}

/** The shortest signed way from `from` to `to` on a loop of length `period`. */
export const wrappedOffset = (from: number, to: number, period: number): number =>
  wrap(to - from + period / 2, period) - period / 2;

/** `value` moved toward `target` by at most `step`. */
export const approach = (value: number, target: number, step: number): number =>
  clamp(target, value - step, value + step);
