import { approach, lerp } from '../../../../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts, type Deed } from '../../../../behaviours/acts.ts';
import { stepAhead } from '../../../../behaviours/step-ahead.ts';
import type { MonsterRules } from '../../../climb-rules.ts';

/** Long enough to miss one jump, and short enough that the wait is no bore. */
const STOLEN_TICKS = secondsToTicks(1.8);
const GETAWAY_SPEED = perTick(320);

/** It swoops on the step that the hopper will want next, and flies home with it. */
const steal: Deed = {
  ticks: secondsToTicks(0.3),
  aim(_, world) {
    const step = stepAhead(world);
    return step && { x: step.x, y: step.y };
  },
  tick(magpie, world, { from, target }) {
    magpie.x = lerp(from.x, target.x, magpie.actShare);
    magpie.y = lerp(from.y, target.y + magpie.height / 2, magpie.actShare);
    if (magpie.actShare < 1) return;
    const loot = world.platforms.find(({ x, y }) => x === target.x && y === target.y);
    if (loot) world.burst(loot, STOLEN_TICKS);
  },
  recover(magpie, _, { from }) {
    magpie.x = approach(magpie.x, from.x, GETAWAY_SPEED);
    magpie.y = approach(magpie.y, from.y, GETAWAY_SPEED);
  },
};

export const MAGPIE: MonsterRules = {
  variant: 'magpie',
  width: 112,
  height: 80,
  fromHeight: 0,
  hits: 2,
  inset: 22,
  flies: true,
  behaviours: [acts({ range: 560, windUpTicks: secondsToTicks(0.7), restTicks: secondsToTicks(3.6) }, steal)],
};

/** A huffer's breath reaches this far above and below its centre. */
export const BREATH_REACH = 190;
const BREATH_SPEED = perTick(330);

/** It blows along the page. What it blows off one side comes back at it from the other. */
const blow: Deed = {
  ticks: secondsToTicks(1.3),
  tick(huffer, { hoppers }, { from, target }) {
    for (const hopper of hoppers) {
      if (Math.abs(hopper.y - huffer.y) < BREATH_REACH && !hopper.flying)
        hopper.flow += target.x < from.x ? -BREATH_SPEED : BREATH_SPEED;
    }
  },
};

export const HUFFER: MonsterRules = {
  variant: 'huffer',
  width: 112,
  height: 100,
  fromHeight: 0,
  hits: 3,
  inset: 22,
  flies: true,
  behaviours: [acts({ range: 480, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(1.8) }, blow)],
};
