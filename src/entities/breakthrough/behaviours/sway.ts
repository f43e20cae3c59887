import { subtract } from '../../../engine/sim/vec.ts';
import { patrolPosition } from '../../climb/index.ts';
import type { GuardianBehaviour } from '../rules/breakthrough-rules.ts';

/** Moves each limb along its `sway` and `bob`. The motion speeds up with damage, by the share `rage` at most. */
export const sway = ({ rage }: { rage: number }): GuardianBehaviour<{ time: number }> => ({
  name: 'sway',
  createState: () => ({ time: 0 }),
  tick({ parts, limbs, pageBottom, health, fullHealth }, _world, state) {
    state.time += 1 + rage * (1 - health / fullHealth);
    limbs.forEach(({ at, sway, bob }, index) => {
      const x = at.x + (sway ? patrolPosition(sway, state.time) : 0);
      const y = pageBottom + at.y + (bob ? patrolPosition(bob, state.time) : 0);
      const part = parts[index];
      part?.moveBy(subtract({ x, y }, part.grid.origin));
    });
  },
});
