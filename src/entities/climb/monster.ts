import type { ClimbEvent, Weapon } from './events.ts';
import type { MonsterKind } from './kinds.ts';
import { CoursePart } from './course-part.ts';
import type { MonsterRules } from './rules/climb-rules.ts';

export class Monster extends CoursePart {
  readonly kind = 'monster';
  /** It has taken its one heart, or a flight ended inside it. It can still be stomped or shot. */
  harmless = false;
  hitsLeft: number;

  constructor(
    id: number,
    readonly rules: MonsterRules,
    x: number,
    bottom: number,
  ) {
    super(id, x, bottom + rules.height / 2, rules.width, rules.height);
    this.hitsLeft = rules.hits;
  }

  get variant(): MonsterKind {
    return this.rules.variant;
  }

  /** A stomp is worth any number of bullets. */
  strike(player: number, by: Weapon): ClimbEvent {
    this.hitsLeft = by === 'stomp' ? 0 : this.hitsLeft - 1;
    this.gone = this.hitsLeft === 0;
    const { id, variant, x, y, hitsLeft } = this;
    return this.gone
      ? { type: 'monster-killed', player, id, variant, by, x, y }
      : { type: 'monster-hit', player, id, variant, hitsLeft, x, y };
  }
}
