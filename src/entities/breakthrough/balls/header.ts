// The hopper as a paddle.
import { clamp, lerp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../bricks/ball/ball.ts';
import type { Run } from '../run.ts';

/** The sine of the rebound from the zone's very edge, and of the flattest header. */
const EDGE_LEAN = 0.6;
const MAX_LEAN = 0.85;

/** From -1 at the zone's left edge to 1 at its right. */
const offsetOf = ({ hopper, kit }: Run, ball: Ball): number =>
  wrappedOffset(hopper.x, ball.x, PAGE_WIDTH) / (kit.stats.headerWidth / 2 + ball.radius);

/** The zone is deeper than the two can close in a tick. */
export function meetsHead(run: Run, ball: Ball): boolean {
  const { hopper } = run;
  return (
    ball.direction.y < 0 &&
    ball.bottom <= hopper.top &&
    ball.y >= hopper.top - run.rules.ball.headDepth &&
    Math.abs(offsetOf(run, ball)) <= 1
  );
}

export function aimHeader(run: Run, ball: Ball): Vec {
  const { weakest } = run.arena.barrier;
  const own = EDGE_LEAN * offsetOf(run, ball);
  const wanted = weakest ? normalise(subtract({ x: weakest.x, y: weakest.bottom }, ball)).x : own;
  const x = clamp(lerp(own, wanted, run.kit.stats.assist), -MAX_LEAN, MAX_LEAN);
  return { x, y: Math.sqrt(1 - x * x) };
}
