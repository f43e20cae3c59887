import { PAGE_HEIGHT } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import { CoursePart } from './course-part.ts';
import type { Hopper } from './hopper.ts';
import type { AttackKind } from './kinds.ts';
import type { AttackRules } from './rules/climb-rules.ts';
import type { ClimbWorld } from './world.ts';

/** A box that hurts, and that feet and bullets pass through. It does not wrap at the page's edges. */
export class Attack extends CoursePart {
  readonly kind = 'attack';
  declare readonly rules: AttackRules;
  private age = 0;

  constructor(
    id: number,
    rules: AttackRules,
    { x, y }: Vec,
    /** Pixels a tick, once it is live. */
    public velocity: Vec,
  ) {
    super(id, rules, x, y);
  }

  get variant(): AttackKind {
    return this.rules.variant;
  }

  get isLive(): boolean {
    return this.age > this.rules.warningTicks;
  }

  /** How much of its warning has passed, from 0 to 1. */
  get warning(): number {
    return this.isLive ? 1 : this.age / (this.rules.warningTicks + 1);
  }

  get ticksLive(): number {
    return Math.max(0, this.age - this.rules.warningTicks);
  }

  override tick(world: ClimbWorld): void {
    this.age++;
    super.tick(world);
    if (!this.isLive) return;
    const { gravity, ticks } = this.rules;
    if (this.ticksLive === 1) world.report(this, { type: 'attack-began', variant: this.variant });
    if (gravity) this.velocity = { x: this.velocity.x, y: this.velocity.y - gravity };
    this.x += this.velocity.x;
    this.y += this.velocity.y;
    this.gone ||= this.ticksLive > ticks || this.top < world.cameraY - PAGE_HEIGHT / 2;
  }

  override lateTick(world: ClimbWorld): void {
    super.lateTick(world);
    if (!this.isLive || this.gone) return;
    for (const hopper of world.hoppers) {
      if (this.touches(hopper) && world.hurt(hopper, this, this.rules.enemy) && this.rules.isSpent)
        this.gone = true;
    }
  }

  /** Nothing crosses a hurt box in one tick, so no sweep is needed. */
  private touches({ x, y, rules: { hurtBox } }: Hopper): boolean {
    return (
      2 * Math.abs(x - this.x) < hurtBox.width + this.width &&
      2 * Math.abs(y - this.y) < hurtBox.height + this.height
    );
  }
}
