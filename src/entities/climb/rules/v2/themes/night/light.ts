// What gives light in the dark. The ghost and the view both go by it.
import { length, subtract, type Vec } from '../../../../../../engine/sim/vec.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Platform } from '../../../../platform.ts';
import type { ClimbWorld } from '../../../../world.ts';

/** How far a shot's light reaches. */
export const SHOT_REACH = 170;
/** A shot that passes this near to a lamp lights it. */
const KINDLING_REACH = 110;

interface Flame {
  /** How far its light reaches: 0 while it is out. */
  reach: number;
}

const isWithin = (reach: number, a: Vec, b: Vec): boolean => length(subtract(a, b)) < reach;

/** A flame that is alight from the start. */
export const burns = (reach: number): CourseBehaviour<Platform, Flame> => ({
  name: 'flame',
  createState: () => ({ reach }),
});

/** A flame that a landing or a passing shot lights. A landing also gives back all shots. */
export function kindles(reach: number): CourseBehaviour<Platform, Flame> {
  const light = (lamp: Platform, world: ClimbWorld, flame: Flame): void => {
    flame.reach = reach;
    world.report(lamp, { type: 'lamp-lit' });
  };
  return {
    ...burns(0),
    lateTick(lamp, world, flame) {
      if (flame.reach === 0 && world.bullets.some((shot) => isWithin(KINDLING_REACH, shot, lamp)))
        light(lamp, world, flame);
    },
    landedOn(lamp, hopper, world, flame) {
      hopper.shots = world.rules.bullet?.ammo ?? Infinity;
      if (flame.reach === 0) light(lamp, world, flame);
    },
  };
}

const ANY_FLAME = burns(0);
const flameOf = ({ behaviours }: Platform): Flame | undefined => behaviours.stateOf(ANY_FLAME);

/** How far the light of `platform` reaches. 0 for one that gives none. */
export const reachOf = (platform: Platform): number => flameOf(platform)?.reach ?? 0;

export const isLit = (place: Vec, { platforms, bullets }: ClimbWorld): boolean =>
  bullets.some((shot) => isWithin(SHOT_REACH, shot, place)) ||
  platforms.some((platform) => isWithin(reachOf(platform), platform, place));

export function blowOutLamps({ platforms }: ClimbWorld): void {
  for (const platform of platforms) {
    const flame = platform.variant === 'lamp' && flameOf(platform);
    if (flame) flame.reach = 0;
  }
}
