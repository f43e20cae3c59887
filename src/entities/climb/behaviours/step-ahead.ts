import type { Entity } from '../../../engine/sim/entity.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import type { Platform } from '../platform.ts';
import type { ClimbWorld } from '../world.ts';

/** The top bar hides this much of the page. */
const HIDDEN = 70;

/** The highest plain platform in sight, if it is above the leader's jump and has nothing on it. */
export function stepAhead(world: ClimbWorld): Platform | undefined {
  const { platforms, items, monsters, leader, cameraY } = world;
  const apex = leader.bottom + leader.riseLeft;
  return platforms.findLast(
    (platform) =>
      platform.variant === 'normal' &&
      platform.top > apex &&
      platform.top < cameraY + PAGE_HEIGHT - HIDDEN &&
      ![...items, ...monsters].some((rider) => standsOn(rider, platform)),
  );
}

const standsOn = ({ x, bottom }: Entity, platform: Platform): boolean =>
  Math.abs(bottom - platform.top) < 1 && Math.abs(x - platform.x) < platform.width / 2;
