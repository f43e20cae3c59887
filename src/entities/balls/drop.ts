import { Entity } from '../../engine/sim/entity.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { DropKind } from './kinds.ts';
import type { BricksRules } from '../bricks/rules/v1/bricks.ts';

export class Drop extends Entity {
  readonly kind = 'drop';

  constructor(
    id: number,
    readonly variant: DropKind,
    { x, y }: Vec,
    private readonly rules: BricksRules['drop'],
  ) {
    super(id, clamp(x, rules.width / 2, PAGE_WIDTH - rules.width / 2), y, rules.width, rules.height);
  }

  fall(): void {
    this.beginTick();
    this.y -= perTick(this.rules.fallSpeed);
  }

  /** A catcher that flicks past within one tick counts. */
  meets(catcher: Entity): boolean {
    const behind = catcher.previousX - catcher.x;
    return (
      this.bottom <= catcher.top &&
      this.top >= catcher.bottom &&
      this.left <= catcher.right + Math.max(behind, 0) &&
      this.right >= catcher.left + Math.min(behind, 0)
    );
  }
}
