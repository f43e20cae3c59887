import { Entity } from '../../engine/sim/entity.ts';
import type { ClimbEvent } from './events.ts';
import type { MonsterKind } from './kinds.ts';
import type { MonsterRules } from './rules/climb-rules.ts';

export class Monster extends Entity {
  readonly kind = 'monster';
  /** It has taken its one heart, or a flight ended inside it. It can still be stomped or shot. */
  harmless = false;

  constructor(
    id: number,
    readonly rules: MonsterRules,
    x: number,
    bottom: number,
  ) {
    super(id, x, bottom + rules.height / 2, rules.width, rules.height);
  }

  get variant(): MonsterKind {
    return this.rules.variant;
  }

  kill(player: number, by: 'stomp' | 'bullet'): ClimbEvent {
    this.gone = true;
    const { id, variant, x, y } = this;
    return { type: 'monster-killed', player, id, variant, by, x, y };
  }
}
