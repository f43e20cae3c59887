/** One or more frames, by name. */
export type Reel<Name> = readonly [Name, ...Name[]];

/** The frame that a loop shows at a time. */
export const looped = <Name>(reel: Reel<Name>, seconds: number, framesPerSecond: number): Name =>
  reel[Math.floor(seconds * framesPerSecond) % reel.length] ?? reel[0];

/** A struck spring's offset: from 0 out to about 1, then back and forth to rest within half a second. */
export const wobble = (seconds: number): number =>
  seconds < 0.6 ? 1.6 * Math.exp(-9 * seconds) * Math.sin(24 * seconds) : 0;

/** `value` eased toward `target`, at the same pace whatever the frame rate. `rate` is per second. */
export const ease = (value: number, target: number, rate: number, seconds: number): number =>
  target + (value - target) * Math.exp(-rate * seconds);

/** A share from 0 to 1, slowed at both ends. */
export const smoothstep = (share: number): number => share * share * (3 - 2 * share);
