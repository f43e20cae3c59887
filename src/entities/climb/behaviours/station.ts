import { clamp, lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, secondsToTicks } from '../../../engine/sim/units.ts';
import type { Monster } from '../monster.ts';
import type { ClimbWorld } from '../world.ts';
import type { CourseBehaviour } from './course-behaviour.ts';

const ENTRY_TICKS = secondsToTicks(0.8);

const entryOf = ({ finale }: ClimbWorld): number => clamp((finale?.ticks ?? 0) / ENTRY_TICKS, 0, 1);

export const isOnStation = (world: ClimbWorld): boolean => entryOf(world) === 1;

/** A boss that comes down to `height` on the page and stays there. Only its attacks hurt. */
export const station = (height: number): CourseBehaviour<Monster> => ({
  name: 'station',
  // Late, so that it moves with the camera.
  lateTick(boss, world) {
    boss.harmless = true;
    boss.y = world.cameraY + lerp(PAGE_HEIGHT + boss.height, height, entryOf(world));
  },
});
