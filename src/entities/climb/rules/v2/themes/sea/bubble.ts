import { wrappedOffset } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../../engine/sim/vec.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Hopper } from '../../../../hopper.ts';
import type { Platform } from '../../../../platform.ts';
import type { Rise } from '../../../../rise.ts';
import type { ClimbWorld } from '../../../../world.ts';
import type { SpecialPlatformRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

export const RIDE: Rise = { height: 720, ticks: secondsToTicks(1.3), easeIn: 0, easeOut: 0.25 };
/** It takes in a hopper whose centre comes this near to its own, each way. */
const GRASP = 70;

interface Trip {
  readonly player: number;
  readonly home: Vec;
  /** The rider's, in the last tick. If it has grown, something else has launched the rider. */
  riseLeft: number;
}

const touches = (bubble: Platform, { x, y }: Hopper): boolean =>
  Math.abs(y - bubble.y) < GRASP && Math.abs(wrappedOffset(x, bubble.x, PAGE_WIDTH)) < GRASP;

function board(bubble: Platform, hopper: Hopper, world: ClimbWorld): Trip {
  hopper.toss(RIDE);
  bubble.isOff = true;
  bubble.reportActOn(hopper, world);
  return { player: hopper.player, home: { x: bubble.x, y: bubble.y }, riseLeft: RIDE.height };
}

/** It forms again where it was laid. */
function pop(bubble: Platform, { home }: Trip, world: ClimbWorld): void {
  world.report(bubble, { type: 'platform-burst' });
  bubble.gone = true;
  bubble.isOff = false;
  bubble.previousX = bubble.x = home.x;
  bubble.previousY = bubble.y = home.y;
}

/** Touched from any side, it carries the hopper up. The hopper steers, can be hurt, and can dive out. */
const carry: CourseBehaviour<Platform, { trip: Trip | null }> = {
  name: 'carry',
  createState: () => ({ trip: null }),
  landedOn(bubble, hopper, world, state) {
    state.trip ??= board(bubble, hopper, world);
  },
  lateTick(bubble, world, state) {
    const { trip } = state;
    if (!trip) {
      const hopper = world.hoppers.find((one) => !one.boost && touches(bubble, one));
      if (hopper) state.trip = board(bubble, hopper, world);
      return;
    }
    const rider = world.hoppers.find(({ player }) => player === trip.player);
    if (!rider?.riseLeft || rider.riseLeft > trip.riseLeft) {
      pop(bubble, trip, world);
      return;
    }
    trip.riseLeft = rider.riseLeft;
    bubble.x = rider.x;
    bubble.y = rider.y;
    bubble.previousX = rider.previousX;
    bubble.previousY = rider.previousY;
  },
};

export const BUBBLE: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'bubble',
  width: 100,
  behaviours: [carry],
  returnTicks: secondsToTicks(1),
  fromHeight: 0,
  interval: 1600,
  chance: 0.08,
};
