import { Entity } from '../../engine/sim/entity.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { DropKind } from './kinds.ts';
import type { DropRules } from './rules/ball-rules.ts';

export class Drop extends Entity {
  readonly kind = 'drop';

  constructor(
    id: number,
    readonly variant: DropKind,
    { x, y }: Vec,
    private readonly rules: DropRules,
  ) {
    super(id, clamp(x, rules.width / 2, PAGE_WIDTH - rules.width / 2), y, rules.width, rules.height);
  }

  fall(): void {
    this.beginTick();
    this.y -= perTick(this.rules.fallSpeed);
  }

  /** Also true if the catcher swept past it within this tick. */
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
