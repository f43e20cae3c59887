import { Entity } from '../../../engine/sim/entity.ts';
import { perTick } from '../../../engine/sim/units.ts';
import { length, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import type { FinaleRules } from './pace-rules.ts';

/** A firework. It flies over whatever is in its way, and bursts on its brick. */
export class Rocket extends Entity {
  readonly kind = 'rocket';
  readonly variant = 'normal';

  constructor(
    id: number,
    { x, y }: Vec,
    readonly target: Brick,
    private readonly rules: FinaleRules['rocket'],
  ) {
    super(id, x, y, rules.size, rules.size);
  }

  get ticksToGo(): number {
    return length(subtract(this.target, this)) / perTick(this.rules.speed);
  }

  fly(field: Field): void {
    const { target, ticksToGo } = this;
    const share = Math.min(1, 1 / ticksToGo);
    this.beginTick();
    this.x += (target.x - this.x) * share;
    this.y += (target.y - this.y) * share;
    if (share < 1) return;
    this.gone = true;
    field.emit({ type: 'rocket-burst', id: this.id, x: this.x, y: this.y });
    field.strike(target, { by: 'blast', damage: Infinity, sears: true });
  }
}
