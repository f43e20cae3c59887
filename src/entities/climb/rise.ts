/** An ascent. Its speed builds up, holds and dies away; with neither easing it is constant. */
export interface Rise {
  readonly height: number;
  readonly ticks: number;
  /** The shares of its time in which it speeds up from rest, and slows down to rest. */
  readonly easeIn: number;
  readonly easeOut: number;
}

/** Heights on this grid add up without rounding, so that every rise is exactly its height. */
export const toGrid = (pixels: number): number => Math.round(pixels * 64) / 64;

export function heightAfter({ height, ticks, easeIn, easeOut }: Rise, ticksDone: number): number {
  const time = ticksDone / ticks;
  const speedingUp = Math.min(time, easeIn);
  const slowingDown = Math.max(0, time - (1 - easeOut));
  const travelled = time - (speedingUp - ramp(speedingUp, easeIn)) - ramp(slowingDown, easeOut);
  return toGrid((height * travelled) / (1 - easeIn / 2 - easeOut / 2));
}

/** The distance covered in `time` by a speed that grows from 0 to 1 over `duration`. */
const ramp = (time: number, duration: number): number => (duration > 0 ? (time * time) / (2 * duration) : 0);

/** A throw under `gravity`, which is in pixels a tick, each tick. */
export const arc = (height: number, gravity: number): Rise => ({
  height,
  ticks: Math.round(Math.sqrt((2 * height) / gravity)),
  easeIn: 0,
  easeOut: 1,
});
