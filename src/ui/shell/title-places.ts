// Where the title's parts lie and how they move. The splash, which is built into index.html, has the same.
import { lerp } from '../../engine/sim/scalar.ts';
import type { Vec } from '../../engine/sim/vec.ts';

/** Where the hopper bounces. */
export interface Playground {
  /** The platforms' tops, down from the top of the sheet. */
  readonly ground: number;
  readonly hopHeight: number;
  /** The middles of the two platforms. */
  readonly left: number;
  readonly right: number;
  readonly hasMonster?: boolean;
}

export const TITLE: Playground = { ground: 436, hopHeight: 92, left: 124, right: 340, hasMonster: true };
export const LOGO = { top: 72, height: 157 };

export const HOP_SECONDS = 0.95;
/** Late in a hop, where a still picture shows the trail best. */
export const FIRST_MOMENT = 2.8 * HOP_SECONDS;
export const HOPPER_SIZE = 1.3;
export const PLATFORM_SIZE = 1.1;
/** From the ground to a platform's middle. */
export const PLATFORM_BELOW = 16;

/** The hopper's middle, with y up from the top of the sheet. */
export function hopperAt(seconds: number, { ground, hopHeight, left, right }: Playground): Vec {
  const hops = seconds / HOP_SECONDS;
  const hop = hops % 1;
  return {
    x: lerp(right, left, Math.abs((hops % 2) - 1)),
    y: 40 * HOPPER_SIZE - ground + 4 * hopHeight * hop * (1 - hop),
  };
}
