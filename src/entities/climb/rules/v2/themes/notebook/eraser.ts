import { approach, clamp, lerp } from '../../../../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Monster } from '../../../../monster.ts';
import { onPage, patrolPosition } from '../../../../patrol.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';
import { RETURN_TICKS } from '../../rows.ts';

const SIZE = { width: 190, height: 100 };
const SCRUB = { ...onPage(SIZE.width), start: 270, velocity: perTick(420), swings: true };
/** Pixels a tick, at the lowest and the highest difficulty. */
const CLIMB = { min: perTick(230), max: perTick(330) };
/** The heights on the page that its centre keeps between. */
const BAND = { min: 30, max: 330 };
const ENTRY_TICKS = secondsToTicks(1);

const CRUMB: AttackRules = {
  variant: 'crumb',
  theme: 'notebook',
  enemy: 'eraser',
  width: 30,
  height: 30,
  warningTicks: 0,
  ticks: secondsToTicks(2.5),
  gravity: 1 / 8,
  isSpent: true,
};

/** It climbs from below, and rubs out each platform that it reaches. After a hit it backs off. */
const rubOut: CourseBehaviour<Monster> = {
  name: 'rub-out',
  tick(eraser, world) {
    const { cameraY, leader, finale, difficulty } = world;
    const entered = clamp((finale?.ticks ?? 0) / ENTRY_TICKS, 0, 1);
    const lowest = cameraY + lerp(-SIZE.height, BAND.min, entered);
    if (entered < 1) eraser.previousY = eraser.y = lowest;
    eraser.harmless = entered < 1;
    if (eraser.act !== 'winding')
      eraser.x = approach(eraser.x, patrolPosition(SCRUB, world.tick), 2 * SCRUB.velocity);
    const climb = leader.effects.has('grace') ? -2 * CLIMB.max : lerp(CLIMB.min, CLIMB.max, difficulty);
    eraser.y = clamp(eraser.y + climb, lowest, cameraY + BAND.max);
    for (const platform of world.platforms.filter(({ y }) => y < eraser.y))
      world.burst(platform, RETURN_TICKS);
  },
};

/** It flicks a crumb up the page at its aim. From half difficulty it flicks two, one to each side. */
const flick = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(3.6) },
  {
    ticks: secondsToTicks(0.2),
    aim: (_, { leader, finale }) =>
      (finale?.ticks ?? 0) > ENTRY_TICKS ? { x: leader.x, y: leader.y } : undefined,
    begin(_, world, { from, target }) {
      for (const side of world.difficulty < 0.5 ? [0] : [-90, 90])
        world.attack(CRUMB, from, { x: (target.x + side - from.x) / 100, y: 14 });
    },
  },
);

export const ERASER: MonsterRules = {
  variant: 'eraser',
  ...SIZE,
  fromHeight: 0,
  hits: Infinity,
  inset: 14,
  behaviours: [rubOut, flick],
};
