import { clamp } from '../../../engine/sim/scalar.ts';
import type { BrickImpact } from '../../balls/ball-effect.ts';
import type { Ball } from '../../balls/ball.ts';
import type { Field } from '../field.ts';
import type { HeatRules, HeatStep } from './pace-rules.ts';

/** Rises with each return and falls with each lost ball. All the balls in play share it. */
export class Heat {
  amount = 0;
  /** The place in the rules' `steps`. */
  step = 0;
  hottest = 0;
  private restsUntil = 0;

  constructor(
    private readonly field: Field,
    private readonly rules: HeatRules,
  ) {}

  get now(): HeatStep {
    return this.rules.steps[this.step] ?? this.rules.steps[0];
  }

  /** How far it is toward the next step, from 0 to 1. */
  get progress(): number {
    const { from } = this.now;
    const next = this.rules.steps[this.step + 1];
    return next ? (this.amount - from) / (next.from - from) : 1;
  }

  ballReturned({ chain }: Ball, isBumped: boolean): void {
    const { gains, longChain, restTicks } = this.rules;
    const { tick } = this.field.game;
    const counts = tick >= this.restsUntil;
    if (counts) this.restsUntil = tick + restTicks;
    const gain =
      (counts ? gains.plain : 0) + (isBumped ? gains.bump : 0) + (chain >= longChain ? gains.chain : 0);
    this.set(this.amount + gain);
  }

  ballLost(): void {
    this.set(this.field.balls.every(({ gone }) => gone) ? 0 : this.amount - this.rules.loss);
  }

  set(amount: number): void {
    const previous = this.step;
    this.amount = clamp(amount, 0, this.rules.most);
    this.step = this.rules.steps.findLastIndex(({ from }) => from <= this.amount);
    if (this.step === previous) return;
    this.hottest = Math.max(this.hottest, this.step);
    const { x, y } = this.field.paddle;
    this.field.emit({ type: 'heat-changed', step: this.step, previous, x, y });
  }

  strengthen({ chain }: Ball, impact: BrickImpact): void {
    const { damage, burns = 0, breaksWalls = false } = this.now;
    impact.damage = Math.max(impact.damage, damage);
    impact.carriesOn ||= chain < burns;
    impact.sears = burns > 0;
    impact.breaksWalls ||= breaksWalls;
  }
}
