import { subtract } from '../../../engine/sim/vec.ts';
import type { BarrierPart } from '../../balls/index.ts';
import { patrolPosition } from '../../climb/index.ts';
import type { GuardianBehaviour, Limb } from '../rules/breakthrough-rules.ts';

/** Puts each part where its limb's `sway` and `bob` have it after `time` ticks. */
export function placeLimbs(
  parts: readonly BarrierPart[],
  limbs: readonly Limb[],
  pageBottom: number,
  time: number,
): void {
  limbs.forEach(({ at, sway, bob }, index) => {
    const x = at.x + (sway ? patrolPosition(sway, time) : 0);
    const y = pageBottom + at.y + (bob ? patrolPosition(bob, time) : 0);
    const part = parts[index];
    part?.moveBy(subtract({ x, y }, part.grid.origin));
  });
}

/** Moves a guardian's limbs. The motion speeds up with damage, by the share `rage` at most. */
export const sway = ({ rage }: { rage: number }): GuardianBehaviour<{ time: number }> => ({
  name: 'sway',
  createState: () => ({ time: 0 }),
  tick({ parts, limbs, pageBottom, health, fullHealth }, _world, state) {
    state.time += 1 + rage * (1 - health / fullHealth);
    placeLimbs(parts, limbs, pageBottom, state.time);
  },
});
