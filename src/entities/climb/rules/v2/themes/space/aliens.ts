import { clamp } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts, type Deed } from '../../../../behaviours/acts.ts';
import { onPage } from '../../../../patrol.ts';
import type { MonsterRules } from '../../../climb-rules.ts';

/** The height above and below a puller within which it drags. */
export const PULLER_REACH = 420;
/** Pixels a tick: steering away still wins. */
const DRAG = perTick(400);
/** The drag eases off within this many pixels of the puller's axis. */
const DRAG_EASING = 40;

/** It drags hoppers to its own column: under it they jump into it, and over it they can dive on it. */
const drag: Deed = {
  ticks: secondsToTicks(1.1),
  tick(puller, { hoppers }) {
    for (const hopper of hoppers) {
      if (hopper.flying || Math.abs(hopper.y - puller.y) > PULLER_REACH) continue;
      hopper.flow += DRAG * clamp((puller.x - hopper.x) / DRAG_EASING, -1, 1);
    }
  },
};

export const PULLER: MonsterRules = {
  variant: 'puller',
  width: 104,
  height: 104,
  fromHeight: 0,
  hits: 1,
  inset: 22,
  isArmoured: true,
  behaviours: [acts({ range: 560, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(2.4) }, drag)],
};

/** How far above the top of the hopper's jump a portal opens. */
const PORTAL_LEAD = 170;
/** The highest on the page that a portal opens, clear of the top bar. */
const PORTAL_TOP = PAGE_HEIGHT - 150;

/** It opens a portal in the hopper's way, and steps out of it. */
const blink: Deed = {
  ticks: secondsToTicks(0.3),
  aim({ width }, { leader, cameraY }) {
    const { min, max } = onPage(width);
    const y = leader.y + leader.riseLeft + PORTAL_LEAD;
    return y > cameraY + PORTAL_TOP ? undefined : { x: clamp(leader.x, min, max), y };
  },
  begin(blinker, _, { target }) {
    blinker.previousX = blinker.x = target.x;
    blinker.previousY = blinker.y = target.y;
  },
};

export const BLINKER: MonsterRules = {
  variant: 'blinker',
  width: 100,
  height: 88,
  fromHeight: 0,
  hits: 2,
  inset: 16,
  flies: true,
  behaviours: [acts({ range: 480, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(2.2) }, blink)],
};
