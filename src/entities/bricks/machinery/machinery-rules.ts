// Lengths are in pixels, and speeds in pixels a second.
import type { BallEffect } from '../../balls/ball-effect.ts';

export interface MachineryRules {
  /** The boost that bumpers and moving surfaces top up, to at most its `maxBoost`. */
  readonly fling: BallEffect;
  /** The share of a surface's sideways motion that a ball takes on. */
  readonly grip: number;
  /** What a bumper adds, straight away from its middle. */
  readonly kick: number;
  /** A ball that has not left a portal's mouth after this long has no way out, and is sent back. */
  readonly portalTicks: number;
  readonly well: {
    /** The most radians that a pull of 1 turns a ball, over a flight as long as the well's radius. */
    readonly bend: number;
    /** After this long in wells a ball is let go, so that none stays in orbit. */
    readonly holdTicks: number;
  };
  /** Radians a second at which a ball that was left flying flat is brought back to a slant. */
  readonly rightingRate: number;
  readonly door: {
    /** A ball that meets a door that has shut, after this many idle rebounds, may be shut in, and is let out. */
    readonly patience: number;
    readonly ajarTicks: number;
    /** How long it stays open after the help has ended. */
    readonly helpedTicks: number;
  };
}
