import { deepFreeze } from '../../../../../../engine/sim/clone.ts';
import { approach, wrap } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { isOnStation, station } from '../../../../behaviours/station.ts';
import type { Monster } from '../../../../monster.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';

const STALK_SPEED = perTick(260);
/** A second bolt strikes once the finale's share and the difficulty add up to this. */
const FORKS_FROM = 1.6;

const LIGHTNING = deepFreeze<AttackRules>({
  variant: 'lightning',
  theme: 'sky',
  enemy: 'storm',
  width: 30,
  // It still spans the page after the fastest climb.
  height: 4 * PAGE_HEIGHT,
  warningTicks: secondsToTicks(1),
  ticks: secondsToTicks(0.04),
});

const stalk: CourseBehaviour<Monster> = {
  name: 'stalk',
  tick(storm, { leader }) {
    if (storm.act !== 'acting') storm.x = approach(storm.x, leader.x, STALK_SPEED);
  },
};

const strike = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.6), restTicks: secondsToTicks(2.2) },
  {
    ticks: LIGHTNING.warningTicks + LIGHTNING.ticks,
    aim: (storm, world) => (isOnStation(world) ? { x: storm.x, y: storm.y } : undefined),
    begin(_, world, { from }) {
      world.attack(LIGHTNING, from);
      if ((world.finale?.share ?? 0) + world.difficulty >= FORKS_FROM)
        world.attack(LIGHTNING, { x: wrap(from.x + PAGE_WIDTH / 2, PAGE_WIDTH), y: from.y });
    },
  },
);

export const STORM: MonsterRules = {
  variant: 'storm',
  width: 280,
  height: 150,
  fromHeight: 0,
  hits: Infinity,
  inset: 20,
  behaviours: [station(810), stalk, strike],
};
