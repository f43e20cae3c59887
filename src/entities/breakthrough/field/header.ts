// The hopper as a paddle.
import { clamp, lerp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/index.ts';
import type { BreakthroughWorld } from '../world.ts';

/** From -1 at the zone's left edge to 1 at its right. */
const offsetOf = ({ hopper, kit }: BreakthroughWorld, ball: Ball): number =>
  wrappedOffset(hopper.x, ball.x, PAGE_WIDTH) / (kit.stats.headerWidth / 2 + ball.radius);

/** The zone is deep enough that no ball can pass it within a tick, so no sweep is needed. A dive overtakes balls. */
export function meetsHead(world: BreakthroughWorld, ball: Ball): boolean {
  const { hopper } = world;
  return (
    ball.direction.y < 0 &&
    !hopper.isDiving &&
    ball.bottom <= hopper.top &&
    ball.y >= hopper.top - world.rules.ball.headDepth &&
    Math.abs(offsetOf(world, ball)) <= 1
  );
}

export function aimHeader(world: BreakthroughWorld, ball: Ball): Vec {
  const { weakest, remaining } = world.arena.barrier;
  const isNearlyBare = world.arena.isOpen && remaining <= (world.rules.stay?.lastBricks ?? 0);
  const { edge, max } = world.rules.ball.headerLean;
  const own = edge * offsetOf(world, ball);
  const wanted = weakest ? normalise(subtract({ x: weakest.x, y: weakest.bottom }, ball)).x : own;
  const x = clamp(lerp(own, wanted, isNearlyBare ? 1 : world.kit.stats.assist), -max, max);
  return { x, y: Math.sqrt(1 - x * x) };
}
