import type { Platform } from '../platform.ts';
import type { CourseBehaviour } from './course-behaviour.ts';

/** The platform bursts `ticks` after it has scrolled below the height `litBelow` on the page. */
export const fuse = ({
  ticks,
  litBelow,
}: {
  ticks: number;
  litBelow: number;
}): CourseBehaviour<Platform> => ({
  name: 'fuse',
  fuseTicks: ticks,
  // Late, so that a hopper can still land on it in its last tick.
  lateTick(platform, world) {
    const { id, x, y } = platform;
    if (y - world.cameraY < litBelow) platform.fuseTicksLeft ??= ticks + 1;
    if (platform.fuseTicksLeft === null || --platform.fuseTicksLeft !== 0) return;
    platform.gone = true;
    world.emit({ type: 'platform-burst', player: world.leader.player, id, x, y });
  },
});
