import { lerp } from '../../../../../../engine/sim/scalar.ts';
import { secondsToTicks } from '../../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../../engine/sim/vec.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { Platform } from '../../../../platform.ts';
import type { MonsterRules } from '../../../climb-rules.ts';

const SIZE = { width: 96, height: 84 };
/** The furthest that it leaps up or down. */
const LEAP = 420;
/** How far its leap bows above the straight line. */
const BOW = 110;

/** Where a leap has got to after `share` of its time. */
export const leapAt = (from: Vec, to: Vec, share: number): Vec => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share) + 4 * BOW * share * (1 - share),
});

const isPerch = ({ rules, patrol, lift }: Platform): boolean => rules.bears === 'always' && !patrol && !lift;

/** It leaps to the firm step that is nearest to the hopper's feet, and sits there. */
const pounce = acts(
  { range: 480, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(1.4) },
  {
    ticks: secondsToTicks(0.6),
    aim(cat, { platforms, leader }) {
      const [perch] = platforms
        .filter((one) => isPerch(one) && Math.abs(one.top - cat.bottom) <= LEAP)
        .filter((one) => Math.abs(one.top - cat.bottom) > 1 || Math.abs(one.x - cat.x) > 1)
        .sort((a, b) => Math.abs(a.top - leader.bottom) - Math.abs(b.top - leader.bottom));
      return perch && { x: perch.x, y: perch.top + SIZE.height / 2 };
    },
    tick: (cat, _, { from, target }) => Object.assign(cat, leapAt(from, target, cat.actShare)),
  },
);

export const CAT: MonsterRules = {
  variant: 'cat',
  ...SIZE,
  fromHeight: 0,
  hits: 2,
  inset: 14,
  behaviours: [pounce],
};
