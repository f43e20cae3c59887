// Ends stalls. Without progress the ball is nudged, then made to pierce, and at last lightning strikes.
import { perTick } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/ball.ts';
import type { HelpStage } from '../events.ts';
import type { Field } from '../field.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { BrickGrid } from '../../balls/wall/brick-grid.ts';
import type { StrikeResult } from '../../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../../balls/wall/brick.ts';
import { furthestInSight, nudge } from './nudge.ts';
import type { Routes } from './routes.ts';

export class Help {
  stage: HelpStage = 'none';
  /** Bricks that lightning or the help's piercing ball broke. */
  bricksBroken = 0;
  /** Where each nudged ball is drawn to. */
  readonly lures = new Map<Ball, Vec>();
  // These count only ticks with a ball in flight.
  private sinceProgress = 0;
  private sinceBreak = 0;
  private untilBolt = 0;
  private boltGap: number;
  private reach: 'open' | 'behind-walls' | 'walled-in' = 'open';

  constructor(
    private readonly field: Field,
    private readonly grid: BrickGrid,
    private readonly routes: Routes,
  ) {
    this.boltGap = field.rules.help.firstBoltTicks;
  }

  notice(brick: Brick, { by, ball }: Blow, result: StrikeResult): void {
    if (!mustBreak(brick.variant) || result === 'resisted' || result === 'dented') return;
    const rules = this.field.rules.help;
    const isHelped = ball?.effects.running.some(({ effect }) => effect === rules.piercing);
    // Lightning, and what it sets off, is no sign that the player is getting anywhere.
    const isByLightning = this.stage === 'lightning' && (by === 'lightning' || by === 'blast');
    if (result === 'broken' && (isByLightning || isHelped)) this.bricksBroken++;
    if (isByLightning) return;
    if (result === 'broken') this.sinceBreak = 0;
    this.sinceProgress = 0;
    this.untilBolt = 0;
    this.boltGap = rules.firstBoltTicks;
    this.reach = 'open';
  }

  /** One tick, for the balls in flight. */
  tick(balls: readonly Ball[]): void {
    const [first] = balls;
    // The finale is the player's to aim, and ends by itself.
    if (!first || this.field.pace?.finale.hasBegun) {
      this.enter('none');
      return;
    }
    const rules = this.field.rules.help;
    const stall = Math.max(++this.sinceProgress, ++this.sinceBreak - rules.dentGraceTicks);
    const isSurveyDue = this.sinceBreak % rules.surveyTicks === 0;
    if (isSurveyDue && stall >= rules.hopelessTicks) this.reach = this.reachFrom(first);
    this.enter(this.stageAfter(stall));
    if (this.stage === 'none') return;

    if (this.stage !== 'nudge') for (const ball of balls) ball.effects.apply(rules.piercing, this.field);
    if (isSurveyDue) this.placeLures(balls.slice(0, rules.maxNudged));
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
      const route = this.routes.toNearest(ball, this.stage !== 'nudge');
      const lure = this.field.machinery?.switchFor(ball, route) ?? furthestInSight(ball, route, this.field);
      if (lure) this.lures.set(ball, lure);
    }
  }

  private strikeLightning(ball: Ball): void {
    const brick = this.routes.remotest(ball);
    if (!brick) return;
    const { walledInBolts, reachableBolts } = this.field.rules.help;
    const { factor, minTicks } = this.reach === 'walled-in' ? walledInBolts : reachableBolts;
    this.untilBolt = this.boltGap = Math.max(minTicks, Math.round(this.boltGap * factor));
    this.field.emit({ type: 'lightning', id: brick.id, x: brick.x, y: brick.y });
    this.field.strike(brick, { by: 'lightning', damage: Infinity });
  }
}
