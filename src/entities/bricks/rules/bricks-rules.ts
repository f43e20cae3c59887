// The shape of a rule set. Lengths are in pixels, and speeds in pixels a second.
import type { BallEffect } from '../../balls/ball-effect.ts';
import type { EffectName } from '../../balls/kinds.ts';
import type { BallFieldRules, DropRules } from '../../balls/rules/ball-rules.ts';
import type { HelpStage } from '../events.ts';
import type { FieldEffect, Worth } from '../field.ts';
import type { FightRules } from '../fight/fight-rules.ts';
import type { MachineryRules } from '../machinery/machinery-rules.ts';
import type { PaceRules } from '../pace/pace-rules.ts';
import type { PaddleEffect } from '../paddle.ts';

/** An effect under the name of its carrier, and whether a player wants it. */
export type EffectRow = Readonly<
  { worth: Worth } & ({ ball: BallEffect } | { paddle: PaddleEffect } | { field: FieldEffect })
>;

interface BallRules {
  readonly serveSpeed: number;
  readonly topSpeed: number;
  /** Gained in each second of flight. */
  readonly speedGain: number;
  /** Of a cell's height, so that the ball fits through a gap of one cell. */
  readonly radiusShare: number;
  readonly minRadius: number;
  readonly maxRadius: number;
  readonly maxCount: number;
  /** From the paddle's middle to a new ball, in shares of its width, so that the ball leaves at a slant. */
  readonly serveOffset: { readonly min: number; readonly max: number };
}

interface PaddleRules {
  readonly y: number;
  readonly width: number;
  readonly minWidth: number;
  readonly maxWidth: number;
  readonly height: number;
  readonly resizeSpeed: number;
  readonly steerSpeed: number;
  /** The time that a held key takes to reach `steerSpeed`, so that a tap moves the paddle only a little. */
  readonly steerTicks: number;
  /** A lean is the sine of a rebound's angle from the vertical. This is the lean at the paddle's tip. */
  readonly tipLean: number;
  /** Above 0, or a ball could go up and down one empty column for ever. */
  readonly minLean: number;
  /** What moving at `steerSpeed` adds to the lean. */
  readonly motionLean: number;
  /** How much of the paddle's drift is its latest move. A mouse moves only every other tick or so. */
  readonly driftShare: number;
  readonly bumpHeight: number;
  readonly bumpRiseTicks: number;
  readonly bumpFallTicks: number;
  /** A bump still counts for this long after its peak, since players tend to be early. */
  readonly bumpGraceTicks: number;
  /** What a bump gives the ball. */
  readonly bumpEffect: BallEffect;
}

/** Each gap between bolts is `factor` times the one before, down to `minTicks`. */
interface BoltPace {
  readonly factor: number;
  readonly minTicks: number;
}

/** The waits count from the last progress. */
interface HelpRules {
  readonly nudgeTicks: number;
  readonly pierceTicks: number;
  readonly lightningTicks: number;
  /** Hits that break nothing delay the help by no more than this. */
  readonly dentGraceTicks: number;
  /** With this many bricks or fewer left, the nudge comes after `lastBricksNudgeTicks`. */
  readonly lastBricks: number;
  readonly lastBricksNudgeTicks: number;
  /** The wait when no ball can reach a brick. */
  readonly hopelessTicks: number;
  /** How often routes to the bricks are searched again. */
  readonly surveyTicks: number;
  /** The most balls that are nudged at once. */
  readonly maxNudged: number;
  /** Radians a second, at each stage. */
  readonly turnRate: Readonly<Record<Exclude<HelpStage, 'none'>, number>>;
  /** Applied again in each tick of a stall, so it should be short. */
  readonly piercing: BallEffect;
  readonly firstBoltTicks: number;
  /** When every brick is walled in, and when the player could still reach one. */
  readonly walledInBolts: BoltPace;
  readonly reachableBolts: BoltPace;
}

export interface BricksRules extends BallFieldRules {
  readonly mode: string;
  readonly version: number;
  readonly hearts: number;
  /** Gained for each level cleared. */
  readonly heartsPerLevel: number;
  readonly ball: BallRules;
  readonly paddle: PaddleRules;
  /** `splitChance` is the chance that a brick with no drop of its own drops a split. */
  readonly drop: DropRules & { readonly splitChance: number };
  readonly bullet: { readonly radius: number; readonly speed: number; readonly damage: number };
  /** An effect that has no row, such as one from a later version, does nothing. */
  readonly effects: Readonly<Partial<Record<EffectName, EffectRow>>>;
  readonly help: HelpRules;
  readonly pace?: PaceRules;
  /** Without it, only levels of version 1 can be played. */
  readonly machinery?: MachineryRules;
  readonly fight?: FightRules;
}
