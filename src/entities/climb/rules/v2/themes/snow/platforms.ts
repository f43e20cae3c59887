import { deepFreeze } from '../../../../../../engine/sim/clone.ts';
import { clamp, wrappedOffset } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { onPage } from '../../../../patrol.ts';
import type { Platform } from '../../../../platform.ts';
import type { AttackRules, SpecialPlatformRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

const SKID = { min: perTick(260), max: perTick(520) };
/** The share of its speed that a slab keeps after a tick. It slows as the hopper's skid does. */
const GLIDE = 63 / 64;

/** A landing sends the hopper and the slab skidding on together. The slab rebounds from the page's sides. */
const slides: CourseBehaviour<Platform, { speed: number }> = {
  name: 'slides',
  createState: () => ({ speed: 0 }),
  landedOn(slab, hopper, _, slide) {
    const way = hopper.velocityX || wrappedOffset(slab.x, hopper.x, PAGE_WIDTH);
    slide.speed = Math.sign(way) * clamp(Math.abs(hopper.velocityX), SKID.min, SKID.max);
    hopper.push(slide.speed);
  },
  tick(slab, _, slide) {
    const { min, max } = onPage(slab.width);
    const x = slab.x + slide.speed;
    slab.x = clamp(x, min, max);
    slide.speed *= slab.x === x ? GLIDE : -GLIDE;
  },
};

export const ICICLE = deepFreeze<AttackRules>({
  variant: 'icicle',
  theme: 'snow',
  enemy: 'icicle',
  width: 12,
  height: 60,
  warningTicks: secondsToTicks(0.7),
  ticks: secondsToTicks(2),
  gravity: 1 / 5,
  isSpent: true,
});

/** An icicle comes loose once its eave is below this height on the page, but never close above a hopper. */
const SHAKEN_BELOW = 880;
const LEAST_DROP = 280;

export const DRIPS: CourseBehaviour<Platform, { hasIcicle: boolean }> = {
  name: 'drips',
  createState: () => ({ hasIcicle: true }),
  tick({ x, y, bottom }, world, state) {
    const { leader, cameraY } = world;
    const isShaken = y - leader.y > LEAST_DROP && y < cameraY + SHAKEN_BELOW;
    if (!state.hasIcicle || leader.boost || !isShaken) return;
    state.hasIcicle = false;
    world.attack(ICICLE, { x, y: bottom - ICICLE.height / 2 });
  },
};

export const ICE: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'ice',
  width: 140,
  behaviours: [slides],
  fromHeight: 0,
  interval: 1200,
  chance: 0.3,
  finalChance: 0.38,
};

export const EAVE: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'eave',
  behaviours: [DRIPS],
  fromHeight: 0,
  interval: 3500,
  chance: 0.05,
  finalChance: 0.07,
};
