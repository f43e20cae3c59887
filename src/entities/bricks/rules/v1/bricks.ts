import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';

/** Lengths are in pixels and speeds in pixels a second. Each effect's numbers are in its own file. */
export const BRICKS_1 = deepFreeze({
  mode: 'bricks',
  version: 1,
  hearts: 3,
  /** Times the ball's chain. */
  hitPoints: 10,
  ball: {
    serveSpeed: 340,
    topSpeed: 620,
    /** Gained in each second of flight. */
    speedGain: 4,
    /** Of a cell's height, so that the ball fits through a gap of one cell. */
    radiusShare: 0.3,
    minRadius: 4,
    maxRadius: 9,
    maxCount: 256,
  },
  paddle: {
    y: 170,
    width: 108,
    minWidth: 60,
    maxWidth: 220,
    height: 20,
    resizeSpeed: 240,
    steerSpeed: 820,
    /** A tap of a key moves it a little, and a held key soon has it at full speed. */
    steerTicks: secondsToTicks(0.09),
    bumpHeight: 32,
    bumpRiseTicks: secondsToTicks(0.1),
    bumpFallTicks: secondsToTicks(0.16),
  },
  drop: { width: 40, height: 28, fallSpeed: 250, splitChance: 0.04 },
  bullet: { radius: 3, speed: 950 },
  /** Counted from the last progress. */
  help: {
    nudgeTicks: secondsToTicks(9),
    pierceTicks: secondsToTicks(14),
    lightningTicks: secondsToTicks(19),
    /** Hits that break nothing hold the help off by no more than this. */
    dentGraceTicks: secondsToTicks(5),
    /** The hunt for the last few bricks is nudged much sooner. */
    lastBricks: 6,
    lastBricksNudgeTicks: secondsToTicks(2.5),
    /** When no ball can reach a brick, waiting is pointless. */
    hopelessTicks: secondsToTicks(3),
    /** Radians a second, at each stage. */
    turnRate: { nudge: 1.5, pierce: 3, lightning: 5 },
  },
});

export type BricksRules = typeof BRICKS_1;
