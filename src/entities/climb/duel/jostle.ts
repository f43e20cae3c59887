import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Round } from './round.ts';
import { touches } from './touches.ts';

/** Nudges two hoppers in one place apart, so that neither hides the other for long. */
export function jostle(round: Round): void {
  const { inset, speed } = round.rules.jostle;
  for (const hopper of round.climb.hoppers) {
    const other = round.otherThan(hopper);
    if (touches(hopper, other, inset))
      hopper.flow += speed * Math.sign(wrappedOffset(other.x, hopper.x, PAGE_WIDTH));
  }
}
