import type { Vec } from '../../../engine/sim/vec.ts';
import type { Brick } from '../../balls/index.ts';
import type { Missile } from './missile.ts';

export interface Stain {
  brick: Brick;
  /** Until its next bite. */
  ticksLeft: number;
  bitesLeft: number;
}

export interface Planet {
  /** From the hopper, of unit length. */
  bearing: Vec;
  readonly radius: number;
}

/** It runs along the floor, to the left (-1) or the right (1). */
export interface Shock {
  x: number;
  readonly side: number;
}

/** What perks have put in an arena, for other perks and for views. Each arena starts with none. */
export class Props {
  readonly missiles: Missile[] = [];
  stains: Stain[] = [];
  stapled: Brick[] = [];
  highlighted: Brick[] = [];
  readonly planets: Planet[] = [];
  shocks: Shock[] = [];
  shelf: { x: number; readonly y: number; readonly width: number } | undefined;
}
