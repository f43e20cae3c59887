import { wrappedOffset } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../../engine/sim/units.ts';
import { length, type Vec } from '../../../../../../engine/sim/vec.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Hopper } from '../../../../hopper.ts';
import type { Platform } from '../../../../platform.ts';
import { arc } from '../../../../rise.ts';
import type { SpecialPlatformRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

/** The radius of the ring within which a planet pulls. */
export const ORBIT = 170;
/** Pixels a tick, each tick, at the ring. It is less toward the planet's axis. */
const PULL = 1 / 5;
/** Low enough that the planet stays on the page, to fall back on. */
const SLING_HEIGHT = 500;
/** Pixels a tick toward the planet's far side, for a sling at the ring. */
const SLING_SWERVE = 3;

/** The way from `hopper` to `planet`, if the planet has a hold on it. */
export function holdOf(planet: Vec, hopper: Hopper): Vec | undefined {
  if (Math.abs(planet.y - hopper.y) > ORBIT || hopper.boost || hopper.isDiving) return undefined;
  const way = { x: wrappedOffset(hopper.x, planet.x, PAGE_WIDTH), y: planet.y - hopper.y };
  return length(way) <= ORBIT ? way : undefined;
}

/** It draws a hopper in, and slings one that rises past it up and over to its other side. */
const gravity: CourseBehaviour<Platform> = {
  name: 'gravity',
  lateTick(planet, world) {
    for (const hopper of world.hoppers) {
      const way = holdOf(planet, hopper);
      if (!way) continue;
      const isPassing = hopper.previousY < planet.y && hopper.y >= planet.y;
      if (isPassing && hopper.riseLeft < SLING_HEIGHT) {
        hopper.toss(arc(SLING_HEIGHT, hopper.motion.gravity));
        hopper.push((SLING_SWERVE * way.x) / ORBIT);
        planet.reportActOn(hopper, world);
      }
      hopper.push((PULL * way.x) / ORBIT);
    }
  },
};

export const PLANET: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'planet',
  width: 150,
  behaviours: [gravity],
  fromHeight: 0,
  interval: 2200,
  chance: 0.1,
};
