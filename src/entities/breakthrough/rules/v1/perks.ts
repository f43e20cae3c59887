import { lerp } from '../../../../engine/sim/scalar.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { Perk } from '../../perks/kit.ts';
import {
  ballMagnet,
  blotter,
  chainLightning,
  explosiveLanding,
  spareHeart,
  splitHeader,
  springyFloor,
} from '../../perks/perk-effects.ts';

export const PERKS_1: readonly Perk[] = [
  { name: 'extra-ball', applied: (stats) => (stats.balls += 1) },
  {
    name: 'quick-return',
    applied(stats) {
      stats.returnTicks = Math.ceil(stats.returnTicks / 3);
      stats.serveBonus += 1;
    },
  },
  { name: 'heavy-ball', applied: (stats) => (stats.ballDamage += 1) },
  { name: 'hard-header', applied: (stats) => (stats.headerDamage += 1) },
  { name: 'piercing-header', applied: (stats) => (stats.pierce += 2) },
  splitHeader({ headersPerSplit: 4 }),
  { name: 'sharp-eye', applied: (stats) => (stats.assist = lerp(stats.assist, 1, 0.7)) },
  { name: 'big-head', applied: (stats) => (stats.headerWidth += 50) },
  ballMagnet({ turnRate: 0.9 }),
  springyFloor({ restTicks: secondsToTicks(3) }),
  explosiveLanding({ landingsPerBlast: 8 }),
  chainLightning({ hitsPerBolt: 4, damage: 2 }),
  { name: 'slow-ink', applied: (stats) => (stats.inkPace *= 0.8) },
  blotter({ depth: 6 }),
  spareHeart({ hearts: 1 }),
];
