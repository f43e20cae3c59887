import { clamp } from './scalar.ts';
import { PAGE_WIDTH } from './units.ts';
import type { Vec } from './vec.ts';

/** What one player asks of one tick. `{}` is no input. */
export interface Command {
  /** From -1 (left) to 1 (right). */
  steer?: number;
  /** Where on the page the paddle should be. */
  pointerX?: number;
  /** Held. Also serves. */
  fire?: boolean;
  /** A direction, of any length. Straight up when missing. */
  aim?: Vec;
  bump?: boolean;
  use?: boolean;
  choose?: number;
}

// Powers of two, so that every quantised value is exact in binary.
export const STEER_STEPS = 64;
export const AIM_STEPS = 256;
export const POINTER_STEPS_PER_PIXEL = 4;

/**
 * The command on the grid that a recording can hold, without the parts that have no effect.
 * Quantising twice changes nothing, so live play and playback are the same computation.
 */
export function quantise({ steer, pointerX, fire, aim, bump, use, choose }: Command): Command {
  const command: Command = {};
  const snappedSteer = isNumber(steer) ? snap(clamp(steer, -1, 1), STEER_STEPS) : 0;
  if (snappedSteer !== 0) command.steer = snappedSteer;
  if (isNumber(pointerX)) command.pointerX = snap(clamp(pointerX, 0, PAGE_WIDTH), POINTER_STEPS_PER_PIXEL);
  if (fire) command.fire = true;
  if (fire && aim) {
    // Scaled onto the unit square, which, unlike the circle, has grid points all along it.
    const reach = Math.max(Math.abs(aim.x), Math.abs(aim.y));
    if (reach > 0 && reach < Infinity) {
      command.aim = { x: snap(aim.x / reach, AIM_STEPS), y: snap(aim.y / reach, AIM_STEPS) };
    }
  }
  if (bump) command.bump = true;
  if (use) command.use = true;
  if (isNumber(choose) && Number.isInteger(choose) && choose >= 0) command.choose = choose + 0;
  return command;
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value);

/** Rounds left and right alike. Adding 0 turns -0 into 0. */
const snap = (value: number, steps: number): number =>
  (Math.sign(value) * Math.round(Math.abs(value) * steps)) / steps + 0;
