import { Entity } from '../../engine/sim/entity.ts';
import { scale, type Vec } from '../../engine/sim/vec.ts';
import type { BulletRules } from './rules/climb-rules.ts';

export class Bullet extends Entity {
  readonly kind = 'bullet';
  readonly variant = 'normal';
  /** Pixels a tick. */
  readonly velocity: Vec;

  /** `aim` is a unit vector. */
  constructor(
    id: number,
    readonly player: number,
    rules: BulletRules,
    from: Vec,
    aim: Vec,
  ) {
    super(id, from.x, from.y, rules.width, rules.height);
    this.velocity = scale(aim, rules.speed);
  }
}
