import { secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { length, subtract } from '../../../../../../engine/sim/vec.ts';
import { acts, type Deed } from '../../../../behaviours/acts.ts';
import { stepAhead } from '../../../../behaviours/step-ahead.ts';
import type { Monster } from '../../../../monster.ts';
import type { MonsterRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

/** How far a puffer's spines reach from its centre. */
export const PUFFED_RADIUS = 112;
/** The share of its act that it takes to swell, and to shrink. */
const SWELLING = 0.12;
/** The spines must come this near to a hopper's centre. */
const PRICK = 4;

/** How far it has swollen, from 0 to 1. */
export const puffOf = ({ act, actShare }: Monster): number =>
  act === 'acting' ? Math.min(1, Math.min(actShare, 1 - actShare) / SWELLING) : 0;

/** It swells into a ball of spines, which no stomp gets through. */
const puff: Deed = {
  ticks: secondsToTicks(0.9),
  tick(puffer, world) {
    const reach = PUFFED_RADIUS * puffOf(puffer) + PRICK;
    for (const hopper of world.hoppers)
      if (length(subtract(hopper, puffer)) < reach) world.hurt(hopper, puffer, 'puffer');
  },
};

export const PUFFER: MonsterRules = {
  variant: 'puffer',
  width: 96,
  height: 76,
  fromHeight: 0,
  hits: 2,
  inset: 14,
  flies: true,
  behaviours: [acts({ range: 440, windUpTicks: secondsToTicks(0.9), restTicks: secondsToTicks(2.4) }, puff)],
};

/** The height above and below an eel within which it can charge a platform. */
const SHOCK_REACH = 380;

/** It charges the step that the hopper will want next: never one that this jump may need. Only a landing hurts. */
const electrify: Deed = {
  ticks: secondsToTicks(0.55),
  aim(eel, world) {
    const next = stepAhead(world);
    return next && Math.abs(next.y - eel.y) <= SHOCK_REACH ? { x: next.x, y: next.top } : undefined;
  },
  tick(eel, world, { target }) {
    for (const hopper of world.hoppers) {
      const isOver = 2 * Math.abs(hopper.x - target.x) <= PLAIN.width + hopper.rules.feetWidth;
      const hasJustLanded = hopper.bottom === target.y && hopper.riseLeft >= hopper.jump.height;
      if (isOver && hasJustLanded) world.hurt(hopper, eel, 'eel');
    }
  },
};

export const EEL: MonsterRules = {
  variant: 'eel',
  width: 104,
  height: 104,
  fromHeight: 0,
  hits: 2,
  inset: 18,
  behaviours: [
    acts({ range: 560, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(2.4) }, electrify),
  ],
};
