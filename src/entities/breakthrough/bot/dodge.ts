// Keeping out of the way of attacks.
import { clamp, wrap, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Threat } from '../attacks/threat.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import type { Bounce } from './forecast.ts';
import { CAUTION, distance, type Stance } from './tactics.ts';

const STRIDE_TICKS = 4;
const HORIZON_TICKS = 100;
/** The room that it leaves beside a threat, in pixels. Heights are harder to judge, so it leaves more there. */
const MARGIN = 14;
const LANES = Array.from({ length: 12 }, (_, lane) => ((lane + 0.5) * PAGE_WIDTH) / 12);

/** A stretch of the page that will be deadly, at the hopper's height, `ticks` from now. */
export interface Hazard {
  readonly ticks: number;
  readonly x: number;
  readonly reach: number;
}

export function hazardsOf(
  { arena, hopper }: BreakthroughGame,
  threats: readonly Threat[],
  bounce: Bounce,
): Hazard[] {
  const { hurtBox } = hopper.rules;
  const hazards = [];
  for (const threat of threats) {
    const ghost = threat.copy();
    for (let ticks = 1; ticks <= HORIZON_TICKS && ghost.age < 1; ticks++) {
      ghost.advance(arena.floorY);
      if (ticks % STRIDE_TICKS !== 0 || !ghost.isLaunched) continue;
      const gap = Math.abs(bounce.feetAfter(ticks) + hopper.height / 2 - ghost.y);
      if (gap < (ghost.height + hurtBox.height) / 2 + 4 * MARGIN)
        hazards.push({ ticks, x: ghost.x, reach: (ghost.width + hurtBox.width) / 2 + MARGIN });
    }
  }
  return hazards;
}

/** 0 if going to `goal` and staying there meets no hazard. Sooner hazards count for more. */
export function riskOf(
  { hopper }: BreakthroughGame,
  hazards: readonly Hazard[],
  { x, delay }: Stance,
  goal: number,
): number {
  const way = wrappedOffset(x, goal, PAGE_WIDTH);
  let risk = 0;
  for (const hazard of hazards) {
    // It may get there at full speed, or late.
    for (const ticks of [hazard.ticks - delay, (hazard.ticks - delay - 2 * STRIDE_TICKS) * CAUTION]) {
      const range = Math.max(0, ticks) * hopper.rules.steerSpeed;
      if (distance(x + clamp(way, -range, range), hazard.x) < hazard.reach) risk += 1 / hazard.ticks;
    }
  }
  return risk;
}

/** `goal`, or else the safest place that is nearest to it. `berth` is how far it may be off. */
export function dodge(
  game: BreakthroughGame,
  hazards: readonly Hazard[],
  stance: Stance,
  goal: number,
  berth: number,
): number {
  if (hazards.length === 0) return goal;
  const riskAt = (x: number): number =>
    2 * riskOf(game, hazards, stance, x) +
    riskOf(game, hazards, stance, x - berth) +
    riskOf(game, hazards, stance, x + berth);
  if (riskAt(goal) === 0) return goal;
  const places = [wrap(stance.x, PAGE_WIDTH), ...LANES].map((x) => ({ x, risk: riskAt(x) }));
  return places.sort((a, b) => a.risk - b.risk || distance(a.x, goal) - distance(b.x, goal))[0]?.x ?? goal;
}
