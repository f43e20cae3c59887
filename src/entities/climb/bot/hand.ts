// Steering with a person's faults: it comes late, and is aimed a little off.
import type { Command } from '../../../engine/sim/command.ts';
import type { Random } from '../../../engine/sim/random.ts';
import { clamp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, secondsToTicks } from '../../../engine/sim/units.ts';
import type { Hopper } from '../hopper.ts';

export interface HandSkill {
  readonly delayTicks: number;
  /** The standard deviation of where it thinks its goal is, in pixels. */
  readonly placeError: number;
  /** It steers more gently within this many pixels of its goal. */
  readonly easingDistance: number;
}

export const SLOPPY_HAND: HandSkill = { delayTicks: secondsToTicks(0.2), placeError: 45, easingDistance: 50 };

/** A roughly normal error with the standard deviation `deviation`. */
export const misjudge = (random: Random, deviation: number): number =>
  2 * deviation * (random.next() + random.next() + random.next() - 1.5);

export class Hand {
  private readonly pending: Command[];

  constructor(
    private readonly hopper: Hopper,
    private readonly skill: HandSkill,
  ) {
    this.pending = Array.from({ length: skill.delayTicks }, () => ({}));
  }

  /** Where the hopper will be once the commands that are still on their way have been played. */
  expectedX(wind = 0): number {
    const { x, rules } = this.hopper;
    return this.pending.reduce((sum, { steer = 0 }) => sum + steer * rules.steerSpeed + wind, x);
  }

  steerToward(from: number, goal: number): number {
    return clamp(wrappedOffset(from, goal, PAGE_WIDTH) / this.skill.easingDistance, -1, 1);
  }

  /** Takes the command decided now, and returns the one that is due. */
  delay(command: Command): Command {
    this.pending.push(command);
    return this.pending.shift() ?? {};
  }
}
