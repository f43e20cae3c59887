import { deepFreeze } from '../../../../../../engine/sim/clone.ts';
import { clamp, lerp } from '../../../../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts, type Deed } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { stepAhead } from '../../../../behaviours/step-ahead.ts';
import type { Monster } from '../../../../monster.ts';
import { onPage } from '../../../../patrol.ts';
import type { ClimbWorld } from '../../../../world.ts';
import type { MonsterRules } from '../../../climb-rules.ts';

const LEAP_HEIGHT = 130;

/** How far above the straight line a leap is, when `share` of it is done. */
const leapLift = (share: number): number => 4 * LEAP_HEIGHT * share * (1 - share);

/** It takes the step that the hopper will want next. */
const leap: Deed = {
  ticks: secondsToTicks(0.5),
  aim(frog, world) {
    const step = stepAhead(world);
    return step && { x: step.x, y: step.top + frog.height / 2 };
  },
  tick(frog, _, { from, target }) {
    frog.x = lerp(from.x, target.x, frog.actShare);
    frog.y = lerp(from.y, target.y, frog.actShare) + leapLift(frog.actShare);
  },
};

export const FROG: MonsterRules = {
  variant: 'frog',
  width: 100,
  height: 76,
  fromHeight: 0,
  hits: 2,
  inset: 22,
  behaviours: [acts({ range: 520, windUpTicks: secondsToTicks(0.7), restTicks: secondsToTicks(2.2) }, leap)],
};

/** Pixels a tick, and for gravity each tick. */
const HOP = { sideways: perTick(170), up: perTick(560), gravity: 1 / 12 };
/** A pea is harmless at first, since a shot splits a pod with no wind-up. */
const DAZED_TICKS = secondsToTicks(0.6);

/** It bounces off platforms and the page's sides, setting out to `side`. */
const bounces = (side: number): CourseBehaviour<Monster, { x: number; y: number; ticks: number }> => ({
  name: 'bounces',
  createState: () => ({ x: side * HOP.sideways, y: HOP.up, ticks: 0 }),
  tick(pea, { platforms }, hop) {
    if (hop.ticks <= DAZED_TICKS) pea.harmless = hop.ticks++ < DAZED_TICKS;
    const { min, max } = onPage(pea.width);
    const { bottom } = pea;
    hop.y -= HOP.gravity;
    pea.x = clamp(pea.x + hop.x, min, max);
    pea.y += hop.y;
    if (pea.x === min || pea.x === max) hop.x = -hop.x;
    const hasLanded = platforms.some(
      ({ x, top, width, isOff }) =>
        !isOff && top <= bottom && top > pea.bottom && Math.abs(x - pea.x) < width / 2,
    );
    if (hasLanded) hop.y = HOP.up;
  },
});

const PEAS = deepFreeze(
  [-1, 1].map((side): MonsterRules => ({
    variant: 'pea',
    theme: 'meadow',
    width: 56,
    height: 56,
    fromHeight: 0,
    hits: 1,
    inset: 10,
    behaviours: [bounces(side)],
  })),
);

function split(pod: Monster, world: ClimbWorld): void {
  pod.gone = true;
  for (const pea of PEAS) world.spawn(pea, pod).harmless = true;
}

/** Only a stomp crushes it whole. */
const splitsIfShot: CourseBehaviour<Monster> = {
  name: 'splits-if-shot',
  killed(pod, hopper, world) {
    const isStomped = Math.abs(hopper.bottom - pod.top) < 1 && hopper.state === 'rising';
    if (!isStomped) split(pod, world);
  },
};

export const POD: MonsterRules = {
  variant: 'pod',
  width: 124,
  height: 76,
  fromHeight: 0,
  hits: 1,
  inset: 14,
  behaviours: [
    splitsIfShot,
    acts({ range: 380, windUpTicks: secondsToTicks(1), restTicks: 1 }, { ticks: 1, begin: split }),
  ],
};
