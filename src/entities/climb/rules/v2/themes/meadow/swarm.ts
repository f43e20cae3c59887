import { deepFreeze } from '../../../../../../engine/sim/clone.ts';
import { approach } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { normalise, scale, subtract } from '../../../../../../engine/sim/vec.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { isOnStation } from '../../../../behaviours/station.ts';
import type { Monster } from '../../../../monster.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';

const SIZE = 130;
/** It gathers at this height on the page, and this far from a side. */
const POST = { level: 790, inset: 90 };
const GATHER_SPEED = perTick(1300);
const DASH = { speed: perTick(950), ticks: secondsToTicks(0.8), bees: 4 };

const BEE = deepFreeze<AttackRules>({
  variant: 'bee',
  theme: 'meadow',
  enemy: 'swarm',
  width: 22,
  height: 22,
  warningTicks: 0,
  ticks: secondsToTicks(0.6),
  isSpent: true,
});

/** Between dashes it is scattered and harmless, and gathers in the top corner on the side where it is. */
const gather: CourseBehaviour<Monster, { level: number }> = {
  name: 'gather',
  createState: () => ({ level: PAGE_HEIGHT + SIZE }),
  // Late, so that it keeps up with the camera.
  lateTick(swarm, { cameraY }, state) {
    swarm.harmless = swarm.act !== 'acting';
    if (!swarm.harmless) {
      state.level = swarm.y - cameraY;
      return;
    }
    state.level = approach(state.level, POST.level, GATHER_SPEED);
    swarm.x = approach(
      swarm.x,
      swarm.x < PAGE_WIDTH / 2 ? POST.inset : PAGE_WIDTH - POST.inset,
      GATHER_SPEED,
    );
    swarm.y = cameraY + state.level;
  },
};

/** It dashes through its aim, and leaves a line of stragglers behind. */
const dash = acts(
  { range: Infinity, windUpTicks: secondsToTicks(1.2), tracking: 0.5, restTicks: secondsToTicks(3) },
  {
    ticks: DASH.ticks,
    aim: (_, world) => (isOnStation(world) ? { x: world.leader.x, y: world.leader.y } : undefined),
    tick(swarm, world, { from, target }) {
      const move = scale(normalise(subtract(target, from)), DASH.speed);
      swarm.x += move.x;
      swarm.y += move.y;
      const ticksDone = Math.round(swarm.actShare * DASH.ticks);
      if (ticksDone % (DASH.ticks / DASH.bees) === 0) world.attack(BEE, swarm);
    },
  },
);

export const SWARM: MonsterRules = {
  variant: 'swarm',
  width: SIZE,
  height: SIZE,
  fromHeight: 0,
  hits: Infinity,
  inset: 38,
  behaviours: [dash, gather],
};
