import { approach, clamp, lerp } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../../engine/sim/vec.ts';
import type { Attack } from '../../../../attack.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Monster } from '../../../../monster.ts';
import { onPage } from '../../../../patrol.ts';
import { isStep, type Platform } from '../../../../platform.ts';
import type { World } from '../../../../world.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';
import { inward } from './machines.ts';

const SIZE = { width: 150, height: 110 };
/** The height on the page of its centre. */
const JIB_HEIGHT = 815;
const ENTRY_TICKS = secondsToTicks(1.2);
/** Its first load waits for the finale's banner, which would hide it, to pass. */
const FIRST_LOAD_TICKS = secondsToTicks(1.9);
const TROLLEY_SPEED = perTick(420);
const ACT_TICKS = secondsToTicks(1.1);
/** How far below its centre a load hangs. */
export const HOOK_DROP = 105;
/** The ball's path below the crane: how far it goes to each side, and how far it hangs in the middle. */
const SWING = { reach: 140, drop: 212 };

/** Where the ball is after `share` of its swing. It starts on the side that has more room. */
export function swingAt(crane: Vec, share: number): Vec {
  const side = 1 - 2 * share * share * (3 - 2 * share);
  return {
    x: crane.x + inward(crane) * side * SWING.reach,
    y: crane.y - lerp(SWING.drop, HOOK_DROP, side * side),
  };
}

const swing: CourseBehaviour<Attack> = {
  name: 'swing',
  tick(ball, { finale }) {
    if (finale) Object.assign(ball, swingAt(finale.boss, ball.ticksLive / ACT_TICKS));
  },
};

/** The highest step below `place` that a girder would fall on. */
export const shelterUnder = ({ x, y }: Vec, { platforms }: Pick<World, 'platforms'>): Platform | undefined =>
  platforms.findLast(
    (one) => isStep(one.rules) && one.top < y && 2 * Math.abs(one.x - x) < one.width + GIRDER.width,
  );

/** A step stops it, so there is shelter under any step. */
const crash: CourseBehaviour<Attack> = {
  name: 'crash',
  lateTick(girder, world) {
    const shelter = shelterUnder({ x: girder.x, y: girder.previousY }, world);
    if (!shelter || shelter.top < girder.bottom) return;
    girder.gone = true;
    world.report(girder, { type: 'attack-blocked', variant: girder.variant });
  },
};

const LOAD = { theme: 'blueprint', enemy: 'crane', warningTicks: 0 } as const;

export const GIRDER: AttackRules = {
  ...LOAD,
  variant: 'girder',
  width: 84,
  height: 26,
  ticks: secondsToTicks(2),
  gravity: 1 / 12,
  behaviours: [crash],
};

const BALL: AttackRules = {
  ...LOAD,
  variant: 'wrecking-ball',
  width: 44,
  height: 44,
  ticks: ACT_TICKS,
  behaviours: [swing],
};

/** It runs along a jib until it winds up: to the hopper's end of it, and with more difficulty to right above the hopper. */
const ride: CourseBehaviour<Monster, { loads: number }> = {
  name: 'ride',
  createState: () => ({ loads: 0 }),
  tick(crane, { cameraY, leader, finale, difficulty }) {
    const entered = clamp((finale?.ticks ?? 0) / ENTRY_TICKS, 0, 1);
    const { min, max } = onPage(SIZE.width);
    crane.harmless = true;
    crane.y = cameraY + lerp(PAGE_HEIGHT + SIZE.height, JIB_HEIGHT, entered);
    const end = inward(leader) > 0 ? min : max;
    const goal = lerp(end, clamp(leader.x, min, max), difficulty * difficulty);
    if (crane.act === 'idle' || crane.act === 'resting') crane.x = approach(crane.x, goal, TROLLEY_SPEED);
  },
};

/** What it will let go next. Every third load is the ball. */
export const loadOf = ({ behaviours }: Monster): AttackRules =>
  (behaviours.stateOf(ride)?.loads ?? 0) % 3 === 1 ? BALL : GIRDER;

const letGo = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(2.8) },
  {
    ticks: ACT_TICKS,
    aim: ({ x }, { finale, cameraY, leader }) =>
      (finale?.ticks ?? 0) > FIRST_LOAD_TICKS && !leader.isUntouchable ? { x, y: cameraY } : undefined,
    begin(crane, world) {
      const load = loadOf(crane);
      world.attack(load, load === BALL ? swingAt(crane, 0) : { x: crane.x, y: crane.y - HOOK_DROP });
      const state = crane.behaviours.stateOf(ride);
      if (state) state.loads++;
    },
  },
);

export const CRANE: MonsterRules = {
  variant: 'crane',
  ...SIZE,
  fromHeight: 0,
  hits: Infinity,
  inset: 0,
  behaviours: [ride, letGo],
};
