import { Entity } from '../../engine/sim/entity.ts';
import { perTick } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import { firstHit } from '../balls/first-hit.ts';
import type { Field } from './field.ts';
import { DoorSwitch } from './machinery/doors.ts';
import type { BricksRules } from './rules/bricks-rules.ts';
import { Brick } from '../balls/wall/brick.ts';

export class Bullet extends Entity {
  readonly kind = 'bullet';
  readonly variant = 'normal';

  constructor(
    id: number,
    { x, y }: Vec,
    private readonly rules: BricksRules['bullet'],
  ) {
    super(id, x, y, 2 * rules.radius, 2 * rules.radius);
  }

  fly(field: Field): void {
    this.beginTick();
    const rise = perTick(this.rules.speed);
    const hit = firstHit(this, this.rules.radius, { x: 0, y: rise }, field);
    this.y += hit?.contact.distance ?? rise;
    if (!hit) return;
    this.gone = true;
    field.emit({ type: 'bullet-spent', id: this.id, x: this.x, y: this.y });
    if (hit.target instanceof DoorSwitch) hit.target.press(field);
    if (hit.target instanceof Brick) field.strike(hit.target, { by: 'bullet', damage: this.rules.damage });
  }
}
