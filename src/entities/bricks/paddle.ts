import { circle, compound, rect, type Compound } from '../../engine/sim/collision/core.ts';
import type { Command } from '../../engine/sim/command.ts';
import { Effects, type Effect } from '../../engine/sim/effects.ts';
import { Entity } from '../../engine/sim/entity.ts';
import { approach, clamp, lerp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Solid } from '../balls/ball-world.ts';
import { SKIN, type Ball } from '../balls/ball.ts';
import type { Field } from './field.ts';
import type { BricksRules } from './rules/bricks-rules.ts';

export interface PaddleEffect extends Effect<Paddle, Field> {
  /** Pixels. Those of all running effects add up. */
  readonly extraWidth?: number;
  readonly freezes?: boolean;
  /** After the paddle has returned the ball. */
  hitBall?(paddle: Paddle, field: Field, ball: Ball): void;
}

export class Paddle extends Entity implements Solid {
  readonly kind = 'paddle';
  readonly surface = 'paddle';
  readonly effects = new Effects<Paddle, Field, PaddleEffect>(this);
  shape: Compound;
  /** Not to be drawn. It still returns the ball. */
  vanished = false;
  /** Whether it holds a split. */
  hasSplit = false;
  /** Its recent sideways motion, in pixels a tick. */
  drift = 0;
  /** Ticks into a bump; 0 at rest. */
  bumpTicks = 0;
  private steering = 0;
  private previousWidth: number;

  constructor(
    id: number,
    private readonly rules: BricksRules['paddle'],
  ) {
    super(id, PAGE_WIDTH / 2, rules.y, rules.width, rules.height);
    this.previousWidth = rules.width;
    this.shape = this.capsule();
  }

  get variant(): string {
    return this.effects.running.at(-1)?.effect.name ?? 'normal';
  }

  get frozen(): boolean {
    return this.effects.running.some(({ effect }) => effect.freezes);
  }

  /** Whether a ball that it met now would leave faster. */
  get bumping(): boolean {
    return this.bumpTicks > 0 && this.bumpTicks <= this.rules.bumpRiseTicks + this.rules.bumpGraceTicks;
  }

  move(command: Command): void {
    this.beginTick();
    const { steer = 0, pointerX, bump = false } = this.frozen ? {} : command;
    this.resize();
    // Letting go or turning round takes effect at once: only gathering speed takes time.
    const kept = steer * this.steering > 0 ? this.steering : 0;
    this.steering = approach(kept, steer, 1 / this.rules.steerTicks);
    const steered = this.x + this.steering * perTick(this.rules.steerSpeed);
    this.x = clamp(pointerX ?? steered, this.width / 2, PAGE_WIDTH - this.width / 2);
    this.drift = lerp(this.drift, this.x - this.previousX, this.rules.driftShare);
    this.lift(bump);
    const changed =
      this.x !== this.previousX || this.y !== this.previousY || this.width !== this.previousWidth;
    if (changed) this.shape = this.capsule();
  }

  aim(ball: Ball, normal: Vec): Vec | undefined {
    return normal.y < 0 ? undefined : this.aimFor(ball);
  }

  aimFor({ x, radius }: Ball): Vec {
    const motion = clamp(this.drift / perTick(this.rules.steerSpeed), -1, 1);
    return this.aimFrom(x - this.x, radius, this.rules.motionLean * motion);
  }

  /** The rebound of a ball that lands `offset` pixels right of the middle. */
  aimFrom(offset: number, radius: number, extraLean = 0): Vec {
    const { tipLean, minLean } = this.rules;
    const lean = (tipLean * offset) / (this.width / 2 + radius) + extraLean;
    const x = (lean < 0 ? -1 : 1) * clamp(Math.abs(lean), minLean, tipLean);
    return { x, y: Math.sqrt(1 - x * x) };
  }

  /**
   * Moves a ball out of all the space that the paddle swept this tick, and says to which side. It goes
   * straight up or down, where there is always room: sideways, a wall could pinch it.
   */
  shove(ball: Ball): 'above' | 'below' | undefined {
    const cap = this.height / 2;
    const reach = cap + ball.radius;
    const left = Math.min(this.left, this.previousX - this.previousWidth / 2) + cap;
    const right = Math.max(this.right, this.previousX + this.previousWidth / 2) - cap;
    const aside = ball.x - clamp(ball.x, left, right);
    if (Math.abs(aside) >= reach) return undefined;
    const clearance = Math.sqrt(reach * reach - aside * aside);
    const highest = Math.max(this.y, this.previousY) + clearance;
    const lowest = Math.min(this.y, this.previousY) - clearance;
    if (ball.y >= highest || ball.y <= lowest) return undefined;
    const isAbove = ball.y >= this.previousY;
    ball.y = isAbove ? highest + SKIN : lowest - SKIN;
    return isAbove ? 'above' : 'below';
  }

  private resize(): void {
    const { width, minWidth, maxWidth, resizeSpeed } = this.rules;
    const wanted = this.effects.running.reduce((sum, { effect }) => sum + (effect.extraWidth ?? 0), width);
    this.previousWidth = this.width;
    this.width = approach(this.width, clamp(wanted, minWidth, maxWidth), perTick(resizeSpeed));
  }

  private lift(bump: boolean): void {
    const { y, bumpHeight, bumpRiseTicks: rise, bumpFallTicks: fall } = this.rules;
    if (bump || this.bumpTicks > 0) this.bumpTicks = (this.bumpTicks + 1) % (rise + fall);
    this.y = y + bumpHeight * Math.min(this.bumpTicks / rise, (rise + fall - this.bumpTicks) / fall);
  }

  private capsule(): Compound {
    const { left, right, bottom, y, width, height } = this;
    const cap = height / 2;
    return compound([
      rect({ x: left + cap, y: bottom }, { x: width - height, y: height }),
      circle({ x: left + cap, y }, cap),
      circle({ x: right - cap, y }, cap),
    ]);
  }
}
