/** One synthesised layer of a sound. */
export interface Voice {
  /** 'noise' is a hiss, filtered around the pitch. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hz. It glides through these at even steps. */
  readonly pitch: readonly [number, ...number[]];
  readonly seconds: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** Seconds before it starts. */
  readonly delay?: number;
  /** A wobble of the pitch: times a second, and how far in cents. */
  readonly vibrato?: readonly [rate: number, cents: number];
}

export type Sound = readonly Voice[];

/** A loop of music. Each layer has a sound or a rest for every step, and repeats at its own length. */
export interface Tune {
  readonly stepSeconds: number;
  readonly layers: readonly (readonly (Sound | undefined)[])[];
}
