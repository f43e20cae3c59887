import { Entity } from '../../engine/sim/entity.ts';
import type { ItemKind } from './kinds.ts';
import type { ItemRules } from './rules/climb-rules.ts';

export class Item extends Entity {
  readonly kind = 'item';

  constructor(
    id: number,
    readonly rules: ItemRules,
    x: number,
    bottom: number,
  ) {
    super(id, x, bottom + rules.height / 2, rules.width, rules.height);
  }

  get variant(): ItemKind {
    return this.rules.variant;
  }
}
