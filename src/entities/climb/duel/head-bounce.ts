import type { Hopper } from '../hopper.ts';
import type { Round } from './round.ts';
import { across } from './touches.ts';

/** Whether the feet of `upper` came down through the head of `lower` in this tick. */
function hasLanded(upper: Hopper, lower: Hopper, reach: number): boolean {
  return (
    upper.state === 'falling' &&
    upper.previousY - lower.previousY >= lower.height &&
    upper.y - lower.y < lower.height &&
    across(upper.x, lower.x) <= reach
  );
}

/** The one on top jumps, and the one beneath loses the rest of its own jump. Call it after both have moved. */
export function bounceOnHeads(round: Round): void {
  const { reach, bounce, diveBounce } = round.rules.headBounce;
  const upper = round.climb.hoppers.find((one) => hasLanded(one, round.otherThan(one), reach));
  if (!upper) return;
  const lower = round.otherThan(upper);
  if (lower.boost || lower.isUntouchable) return;
  const { jump, isDiving, player } = upper;
  upper.y = lower.y + lower.height;
  upper.toss({ ...jump, height: Math.round(jump.height * (isDiving ? diveBounce : bounce)) });
  if (lower.state === 'rising') lower.stall();
  round.emit({ type: 'head-bounced', player, isDive: isDiving, x: lower.x, y: lower.top });
}
