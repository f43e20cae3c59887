import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { floor } from '../../effects/field-effects.ts';
import type { PaceRules } from '../../pace/pace-rules.ts';
import { PARS_2 } from './pars.ts';

const SPLASH = { share: 0.0035, leastHits: 1, chainGain: 0.34, mostChain: 10, damage: 1 };

export const PACE_2 = deepFreeze<PaceRules>({
  heat: {
    steps: [
      { from: 0, stars: 2, damage: 1 },
      { from: 2, stars: 3, damage: 2 },
      { from: 13, stars: 5, damage: 2, splash: SPLASH },
      { from: 25, stars: 7, damage: 3, burns: 2, splash: { ...SPLASH, damage: 2 } },
      {
        from: 42,
        stars: 9,
        damage: 7,
        burns: Infinity,
        breaksWalls: true,
        splash: { ...SPLASH, share: 0.01, leastHits: 2, damage: 3 },
      },
    ],
    most: 46,
    gains: { plain: 1, bump: 1, chain: 4 },
    longChain: 3,
    restTicks: secondsToTicks(1.8),
    loss: 2,
  },
  stars: {
    size: 20,
    points: 5,
    burstSpeed: 260,
    drag: 0.025,
    fallSpeed: { min: 190, max: 290 },
    restTicks: 0,
    homingSpeed: 1500,
    mostPerSpill: 60,
    maxCount: 300,
    reach: 26,
  },
  gifts: {
    firstTicks: secondsToTicks(12),
    gapTicks: secondsToTicks(10),
    wantedBalls: 2,
    kinds: ['longer', 'gun', 'split', 'floor'],
    drift: 200,
  },
  finale: {
    share: 0.1,
    floor: floor(Infinity, { top: 120, thickness: 10 }),
    fuseTicks: secondsToTicks(0.5),
    reach: 26,
    openTicks: secondsToTicks(8.5),
    volleyTicks: secondsToTicks(1.2),
    reloadTicks: secondsToTicks(0.15),
    rocket: { size: 14, speed: 1300 },
    curtainTicks: secondsToTicks(1),
    gatherTicks: secondsToTicks(0.55),
    lastStars: 60,
    lastBurstSpeed: 850,
  },
  pars: PARS_2,
  longestParSeconds: 60,
});
