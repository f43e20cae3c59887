import { approach } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { isOnStation, station } from '../../../../behaviours/station.ts';
import type { Monster } from '../../../../monster.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';

/** The height on the page of its centre. */
const STATION = 780;
const JET = perTick(700);

const ARM: AttackRules = {
  variant: 'arm',
  theme: 'sea',
  enemy: 'octopus',
  width: 210,
  height: 36,
  warningTicks: secondsToTicks(0.8),
  ticks: secondsToTicks(0.4),
};
/** The first arm comes this far above the top of the hopper's jump, and the second as far again. */
const ARM_LEAD = 200;
const ARM_SPACING = 320;
/** A difficulty. */
const TWO_ARMS_FROM = 0.6;

/** It jets over to the side that it will strike from. */
const swim: CourseBehaviour<Monster> = {
  name: 'swim',
  tick(octopus) {
    octopus.x = approach(octopus.x, octopus.target?.x ?? octopus.x, JET);
  },
};

/** It reaches round the page: one arm from its own side, and later in a run one higher up from the other. */
const embrace = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.6), restTicks: secondsToTicks(1.6) },
  {
    ticks: ARM.warningTicks,
    aim({ y }, world) {
      if (!isOnStation(world)) return undefined;
      return { x: world.random.chance(0.5) ? ARM.width / 2 : PAGE_WIDTH - ARM.width / 2, y };
    },
    begin(_, world, { target: { x } }) {
      const y = world.leader.y + world.leader.riseLeft + ARM_LEAD;
      world.attack(ARM, { x, y });
      if (world.difficulty >= TWO_ARMS_FROM) world.attack(ARM, { x: PAGE_WIDTH - x, y: y + ARM_SPACING });
    },
  },
);

export const OCTOPUS: MonsterRules = {
  variant: 'octopus',
  width: 200,
  height: 200,
  fromHeight: 0,
  hits: Infinity,
  inset: 0,
  behaviours: [station(STATION), swim, embrace],
};
