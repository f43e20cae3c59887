import { wrappedOffset } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Platform } from '../../../../platform.ts';
import { arc } from '../../../../rise.ts';
import type { SpecialPlatformRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

/** A leaf holds a hopper that lands this near its middle. */
const BALANCE = 34;
const SPILL_SPEED = perTick(240);
/** Longer than a jump, so that a tipped leaf is not there to fall back on. */
export const TIPPED_TICKS = secondsToTicks(1.3);

interface Tilt {
  /** The end that went down: -1 for the left, 1 for the right. */
  side: number;
  ticksLeft: number;
}

export const TIPS: CourseBehaviour<Platform, Tilt> = {
  name: 'tips',
  createState: () => ({ side: 0, ticksLeft: 0 }),
  landedOn(leaf, hopper, world, tilt) {
    const offset = wrappedOffset(leaf.x, hopper.x, PAGE_WIDTH);
    if (Math.abs(offset) <= BALANCE) return;
    tilt.side = Math.sign(offset);
    tilt.ticksLeft = TIPPED_TICKS;
    hopper.push(tilt.side * SPILL_SPEED);
    world.report(leaf, { type: 'platform-acted', variant: 'leaf' });
  },
  tick(leaf, _, tilt) {
    leaf.isOff = tilt.ticksLeft > 0;
    if (leaf.isOff) tilt.ticksLeft--;
  },
};

const THROW = { speed: perTick(560), jumps: 1.4 };

/** A mushroom leans to the middle of the page: 1 is to the right. */
export const leanOf = ({ x }: Platform): number => (x < PAGE_WIDTH / 2 ? 1 : -1);

const throws: CourseBehaviour<Platform> = {
  name: 'throws',
  landedOn(mushroom, hopper) {
    if (hopper.boost) return;
    hopper.toss(arc(Math.round(hopper.riseLeft * THROW.jumps), hopper.motion.gravity));
    hopper.push(leanOf(mushroom) * THROW.speed);
  },
};

export const LEAF: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'leaf',
  width: 150,
  behaviours: [TIPS],
  fromHeight: 0,
  interval: 1200,
  chance: 0.27,
  finalChance: 0.3,
};

export const MUSHROOM: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'mushroom',
  width: 110,
  behaviours: [throws],
  fromHeight: 0,
  interval: 1500,
  chance: 0.16,
};
