import { approach, lerp } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { isOnStation, station } from '../../../../behaviours/station.ts';
import type { Monster } from '../../../../monster.ts';
import { patrolPosition } from '../../../../patrol.ts';
import type { MonsterRules } from '../../../climb-rules.ts';

const SWAY = { min: 210, max: 330, start: 270, velocity: perTick(70), swings: true };
/** The heights on the page of the ship's centre, and of a new rank. */
const STATION = 815;
export const RANK_HEIGHT = 720;

/** The places of a rank. The gap takes two of them. */
const PLACES = [45, 135, 225, 315, 405, 495];
const GAPS = [90, 180, 270, 360, 450];
const GAP_WIDTH = 180;
const DEPLOY_TICKS = secondsToTicks(0.4);
const MARCH = perTick(40);

export const rankAround = (gap: number): number[] => PLACES.filter((x) => Math.abs(x - gap) > GAP_WIDTH / 2);

/** It flies harmlessly to its place in the rank, and then marches down. */
const march: CourseBehaviour<Monster, { ticksLeft: number }> = {
  name: 'march',
  createState: () => ({ ticksLeft: DEPLOY_TICKS }),
  tick(invader, { finale }, state) {
    const { target } = invader;
    invader.gone = !finale;
    invader.y -= MARCH;
    if (!target) return;
    invader.x = lerp(invader.x, target.x, 1 / state.ticksLeft);
    invader.harmless = --state.ticksLeft > 0;
    if (!invader.harmless) invader.target = null;
  },
};

const INVADER: MonsterRules = {
  variant: 'invader',
  theme: 'space',
  width: 68,
  height: 52,
  fromHeight: 0,
  hits: 1,
  inset: 16,
  flies: true,
  behaviours: [march],
};

const sway: CourseBehaviour<Monster> = {
  name: 'sway',
  tick(ship, { tick }) {
    ship.x = approach(ship.x, patrolPosition(SWAY, tick), 2 * SWAY.velocity);
  },
};

/** It lets out a rank of invaders with one gap. A hopper takes the gap, shoots its own, or stomps along the top. */
const launchRank = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.7), restTicks: secondsToTicks(2) },
  {
    ticks: DEPLOY_TICKS,
    aim: (ship, world) =>
      isOnStation(world) && !world.leader.isUntouchable
        ? { x: world.random.pick(GAPS) ?? PAGE_WIDTH / 2, y: ship.y }
        : undefined,
    begin(ship, world, { target }) {
      const y = world.cameraY + RANK_HEIGHT;
      for (const x of rankAround(target.x)) world.spawn(INVADER, { x: ship.x, y }).target = { x, y };
    },
  },
);

export const MOTHER_SHIP: MonsterRules = {
  variant: 'mother-ship',
  width: 320,
  height: 130,
  fromHeight: 0,
  hits: Infinity,
  inset: 0,
  behaviours: [station(STATION), sway, launchRank],
};
