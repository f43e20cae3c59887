import type { Drawing } from '../../../src/engine/render/drawing.ts';

/** What a hopper leaves behind: a ribbon, things that drift off, or both. */
export interface Trail {
  readonly ribbon?: Ribbon;
  readonly motes?: Motes;
}

export interface Ribbon {
  readonly seconds: number;
  /** Widest first. Each lies on the one before. */
  readonly strands: readonly (readonly [colour: string, width: number])[];
  /** It circles the path at this radius, once in so many pixels. */
  readonly loops?: { readonly radius: number; readonly every: number };
  /** Pixels by which it strays from the path at random. */
  readonly jitter?: number;
}

export interface Motes {
  readonly seconds: number;
  /** They take turns. */
  readonly drawings: readonly [Drawing, Drawing, Drawing];
  /** Pixels of the path between two. */
  readonly every: number;
  /** Pixels that each drifts in its life: up, and at most to either side. */
  readonly rise: number;
  readonly spread: number;
  /** Radians that each rocks to either side. */
  readonly rock?: number;
  /** Wingbeats a second. */
  readonly flaps?: number;
}
