import { approach } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { isOnStation, station } from '../../../../behaviours/station.ts';
import type { Monster } from '../../../../monster.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';

/** The height on the page of its centre. */
const STATION = 790;
const JET = perTick(700);

const ARM: AttackRules = {
  variant: 'arm',
  theme: 'sea',
  enemy: 'octopus',
  width: 190,
  height: 30,
  warningTicks: secondsToTicks(0.8),
  ticks: secondsToTicks(0.32),
};
/** The first arm comes this far above the top of the hopper's jump, and the second above it. */
const ARM_LEAD = 220;
const ARM_SPACING = 320;
/** The highest on the page that the first arm is announced, clear of the top bar. */
const ARM_TOP = 850;
/** A difficulty. */
const TWO_ARMS_FROM = 0.6;

/** It jets to one side before it strikes. */
const swim: CourseBehaviour<Monster> = {
  name: 'swim',
  tick(octopus) {
    octopus.x = approach(octopus.x, octopus.target?.x ?? octopus.x, JET);
  },
};

/** It reaches round the page: an arm comes from the far side, and later in a run a second from its own. */
const embrace = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.6), restTicks: secondsToTicks(3) },
  {
    ticks: ARM.warningTicks,
    aim({ y }, world) {
      if (!isOnStation(world) || world.leader.isUntouchable) return undefined;
      return { x: world.random.chance(0.5) ? ARM.width / 2 : PAGE_WIDTH - ARM.width / 2, y };
    },
    begin(_, world, { target: { x } }) {
      const { leader, cameraY } = world;
      const y = Math.min(leader.y + leader.riseLeft + ARM_LEAD, cameraY + ARM_TOP);
      world.attack(ARM, { x: PAGE_WIDTH - x, y });
      if (world.difficulty >= TWO_ARMS_FROM) world.attack(ARM, { x, y: y + ARM_SPACING });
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
