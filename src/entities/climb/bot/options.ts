import { wrap } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import { isStep } from '../platform.ts';
import type { Plan } from './pilot.ts';

export interface Option {
  readonly plan: Plan;
  /** The height that the hopper's feet are bound for, if the plan works. */
  readonly promise: number;
}

/** Sideways from the hopper, the smallest detour first. */
const LANE_OFFSETS = [0, 90, -90, 180, -180, 260, -260];

/** The plans worth trying, the most promising first. */
export function listOptions({ platforms, items, monsters }: ClimbGame, hopper: Hopper): Option[] {
  const apex = hopper.bottom + hopper.riseLeft;
  const lanes = LANE_OFFSETS.map((offset) => wrap(hopper.x + offset, PAGE_WIDTH));
  // Where to land is decided at the top of a boost, when that part of the course is in sight.
  if (hopper.boost) return lanes.map((lane) => ({ plan: { lane }, promise: apex }));

  const { jump } = hopper.rules;
  const steps = platforms.filter(({ rules }) => isStep(rules));
  const targets = [
    ...steps.map(({ id, top }) => ({ id, feet: top, rise: jump })),
    ...items.map(({ id, top, bottom, rules }) => ({
      id,
      feet: rules.takenBy === 'body' ? bottom - hopper.height : top,
      rise: rules.rise ?? jump,
    })),
  ];
  const detours = hopper.state === 'rising' && monsters.length > 0 ? lanes : [];
  const routes: Plan[] = [{}, ...detours.map((lane) => ({ lane }))];
  return targets
    .filter(({ feet }) => feet <= apex)
    .flatMap(({ id, feet, rise }) =>
      routes.map((route) => ({ plan: { ...route, targetId: id }, promise: feet + rise.height })),
    )
    .sort((a, b) => b.promise - a.promise);
}
