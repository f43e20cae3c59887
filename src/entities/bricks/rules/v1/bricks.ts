import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { boost, piercing } from '../../../balls/effects.ts';
import { BALL_PHYSICS_1, BOOST_1 } from '../../../balls/rules/v1/balls.ts';
import type { BricksRules } from '../bricks-rules.ts';
import { EFFECTS_1 } from './effects.ts';

export const BRICKS_1 = deepFreeze<BricksRules>({
  mode: 'bricks',
  version: 1,
  hearts: 3,
  heartsPerLevel: 1,
  hitPoints: 10,
  physics: BALL_PHYSICS_1,
  ball: {
    serveSpeed: 340,
    topSpeed: 620,
    speedGain: 4,
    radiusShare: 0.3,
    minRadius: 4,
    maxRadius: 9,
    maxCount: 256,
    serveOffset: { min: 0.08, max: 0.2 },
  },
  paddle: {
    y: 170,
    width: 108,
    minWidth: 60,
    maxWidth: 220,
    height: 20,
    resizeSpeed: 240,
    steerSpeed: 820,
    steerTicks: secondsToTicks(0.09),
    // About 58°.
    tipLean: 0.85,
    minLean: 0.04,
    motionLean: 0.14,
    driftShare: 0.25,
    bumpHeight: 32,
    bumpRiseTicks: secondsToTicks(0.1),
    bumpFallTicks: secondsToTicks(0.16),
    bumpGraceTicks: 6,
    bumpEffect: boost('bumped', { ...BOOST_1, speed: 340 }),
  },
  drop: { width: 40, height: 28, fallSpeed: 250, splitChance: 0.04 },
  bullet: { radius: 3, speed: 950, damage: 1 },
  effects: EFFECTS_1,
  help: {
    nudgeTicks: secondsToTicks(9),
    pierceTicks: secondsToTicks(14),
    lightningTicks: secondsToTicks(19),
    dentGraceTicks: secondsToTicks(5),
    lastBricks: 6,
    lastBricksNudgeTicks: secondsToTicks(2.5),
    hopelessTicks: secondsToTicks(3),
    surveyTicks: secondsToTicks(0.1),
    maxNudged: 4,
    turnRate: { nudge: 1.5, pierce: 3, lightning: 5 },
    piercing: { ...piercing(secondsToTicks(0.12)), group: 'help' },
    firstBoltTicks: secondsToTicks(3),
    walledInBolts: { factor: 0.6, minTicks: secondsToTicks(0.1) },
    reachableBolts: { factor: 0.92, minTicks: secondsToTicks(0.5) },
  },
});
