// Ends stalls. Without progress the ball is nudged, then made to pierce, and at last lightning strikes.
import { perTick, secondsToTicks } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { BallEffect } from '../../balls/ball-effect.ts';
import type { Ball } from '../../balls/ball.ts';
import { PIERCING } from '../effects/ball/piercing.ts';
import type { HelpStage } from '../events.ts';
import type { Field } from '../field.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { BrickGrid } from '../../balls/wall/brick-grid.ts';
import type { StrikeResult } from '../../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../../balls/wall/brick.ts';
import { furthestInSight, nudge } from './nudge.ts';
import type { Routes } from './routes.ts';

/** Renewed while the stall lasts, so that it ends soon after the stall does. */
const LENT_PIERCING = Object.freeze<BallEffect>({ ...PIERCING, group: 'help', ticks: secondsToTicks(0.12) });
const SURVEY_TICKS = secondsToTicks(0.1);
/** More balls than this find their own way. */
const MAX_NUDGED = 4;
/**
 * Each bolt comes sooner than the last. A walled-in crowd must not take all day, but bricks that a ball
 * could still reach are the player's, and are taken slowly.
 */
const STORM = { haste: 0.6, leastGap: secondsToTicks(0.1) };
const DRIZZLE = { haste: 0.92, leastGap: secondsToTicks(0.5) };
const FIRST_BOLT_GAP = secondsToTicks(3);

export class Help {
  stage: HelpStage = 'none';
  /** Bricks that lightning or a lent piercing ball broke. */
  bricksBroken = 0;
  /** Where each nudged ball is drawn to. */
  readonly lures = new Map<Ball, Vec>();
  // These count only ticks with a ball in flight.
  private sinceProgress = 0;
  private sinceBreak = 0;
  private untilBolt = 0;
  private boltGap = FIRST_BOLT_GAP;
  private reach: 'open' | 'behind-walls' | 'walled-in' = 'open';

  constructor(
    private readonly field: Field,
    private readonly grid: BrickGrid,
    private readonly routes: Routes,
  ) {}

  notice(brick: Brick, { by, ball }: Blow, result: StrikeResult): void {
    if (!mustBreak(brick.variant) || result === 'resisted' || result === 'dented') return;
    const isLent = ball?.effects.running.some(({ effect }) => effect === LENT_PIERCING);
    // Lightning, and what it sets off, is no sign that the player is getting anywhere.
    const isStorm = this.stage === 'lightning' && (by === 'lightning' || by === 'blast');
    if (result === 'broken' && (isStorm || isLent)) this.bricksBroken++;
    if (isStorm) return;
    if (result === 'broken') this.sinceBreak = 0;
    this.sinceProgress = 0;
    this.untilBolt = 0;
    this.boltGap = FIRST_BOLT_GAP;
    this.reach = 'open';
  }

  /** One tick, for the balls in flight. */
  tick(balls: readonly Ball[]): void {
    const [first] = balls;
    if (!first) return;
    const rules = this.field.rules.help;
    const stall = Math.max(++this.sinceProgress, ++this.sinceBreak - rules.dentGraceTicks);
    const isSurveyDue = this.sinceBreak % SURVEY_TICKS === 0;
    if (isSurveyDue && stall >= rules.hopelessTicks) this.reach = this.reachFrom(first);
    this.enter(this.stageAfter(stall));
    if (this.stage === 'none') return;

    if (this.stage !== 'nudge') for (const ball of balls) ball.effects.apply(LENT_PIERCING, this.field);
    if (isSurveyDue) this.placeLures(balls.slice(0, MAX_NUDGED));
    for (const [ball, lure] of this.lures) nudge(ball, lure, perTick(rules.turnRate[this.stage]));
    if (this.stage === 'lightning' && --this.untilBolt <= 0) this.strikeLightning(first);
  }

  private stageAfter(stall: number): HelpStage {
    const rules = this.field.rules.help;
    if (stall >= rules.lightningTicks || this.reach === 'walled-in') return 'lightning';
    if (stall >= rules.pierceTicks || this.reach === 'behind-walls') return 'pierce';
    const isEnding = this.grid.remaining <= rules.lastBricks;
    return stall >= (isEnding ? rules.lastBricksNudgeTicks : rules.nudgeTicks) ? 'nudge' : 'none';
  }

  private enter(stage: HelpStage): void {
    const { x, y } = this.field.paddle;
    if (stage !== this.stage && stage !== 'none') this.field.emit({ type: 'help-came', stage, x, y });
    if (stage === 'none') this.lures.clear();
    this.stage = stage;
  }

  private reachFrom(ball: Ball): Help['reach'] {
    if (this.routes.toNearest(ball, false).length > 0) return 'open';
    return this.routes.toNearest(ball, true).length > 0 ? 'behind-walls' : 'walled-in';
  }

  private placeLures(balls: readonly Ball[]): void {
    this.lures.clear();
    for (const ball of balls) {
      const lure = furthestInSight(ball, this.routes.toNearest(ball, this.stage !== 'nudge'), this.field);
      if (lure) this.lures.set(ball, lure);
    }
  }

  private strikeLightning(ball: Ball): void {
    const brick = this.routes.remotest(ball);
    if (!brick) return;
    const { haste, leastGap } = this.reach === 'walled-in' ? STORM : DRIZZLE;
    this.untilBolt = this.boltGap = Math.max(leastGap, Math.round(this.boltGap * haste));
    this.field.emit({ type: 'lightning', id: brick.id, x: brick.x, y: brick.y });
    this.field.strike(brick, { by: 'lightning', damage: Infinity });
  }
}
