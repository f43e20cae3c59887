import { wrap } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import type { Plan } from './pilot.ts';
import { listTargets } from './targets.ts';

export interface Option {
  readonly plan: Plan;
  /** The height that the hopper's feet are bound for, if the plan works. */
  readonly expectedHeight: number;
}

/** Sideways from the hopper, the smallest detour first. */
const LANE_OFFSETS = [0, 90, -90, 180, -180, 260, -260];
/** From the middle of a step to where one foot is still on it. */
const EDGE_OFFSET = 85;

/** The plans worth trying, the most promising first. */
export function listOptions(game: ClimbGame, hopper: Hopper): Option[] {
  const apex = hopper.bottom + hopper.riseLeft;
  const lanes = LANE_OFFSETS.map((offset) => wrap(hopper.x + offset, PAGE_WIDTH));
  // Where to land is decided at the top of a boost, when that part of the course is in sight.
  if (hopper.boost) return lanes.map((lane) => ({ plan: { lane }, expectedHeight: apex }));

  const isDangerNear = [...game.monsters, ...game.hazards, ...game.attacks].some(
    ({ y }) => y < game.cameraY + PAGE_HEIGHT,
  );
  const detours = hopper.state === 'rising' && isDangerNear ? lanes : [];
  const edges = isDangerNear ? [-EDGE_OFFSET, EDGE_OFFSET] : [];
  const routes: Plan[] = [{}, ...detours.map((lane) => ({ lane })), ...edges.map((offset) => ({ offset }))];
  return listTargets(game, hopper).flatMap(({ entity, expectedHeight }) =>
    routes.map((route) => ({ plan: { ...route, targetId: entity.id }, expectedHeight })),
  );
}
