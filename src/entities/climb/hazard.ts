import type { ClimbEvent, Weapon } from './events.ts';
import type { HazardKind } from './kinds.ts';
import { CoursePart } from './course-part.ts';
import type { Box } from './outline.ts';
import type { HazardRules } from './rules/climb-rules.ts';

/** A danger that ends the run at a touch, whatever hearts are left. */
export class Hazard extends CoursePart {
  readonly kind = 'hazard';
  /** Infinity for one that can be neither shot nor stomped. */
  hitsLeft: number;

  constructor(
    id: number,
    readonly rules: HazardRules,
    x: number,
    bottom: number,
  ) {
    super(id, x, bottom + rules.height / 2, rules.width, rules.height);
    this.hitsLeft = rules.hits;
  }

  get variant(): HazardKind {
    return this.rules.variant;
  }

  get isSolid(): boolean {
    return this.hitsLeft < Infinity;
  }

  /** What hangs under it and catches as it does, known by its centre. */
  get beam(): Box | null {
    const { beam } = this.rules;
    if (!beam) return null;
    const drop = (this.height + beam.height) / 2;
    const { x, y, previousX, previousY } = this;
    return { ...beam, x, y: y - drop, previousX, previousY: previousY - drop };
  }

  strike(player: number, by: Weapon): ClimbEvent {
    this.hitsLeft = by === 'stomp' ? 0 : this.hitsLeft - 1;
    this.gone = this.hitsLeft === 0;
    const { id, variant, x, y, hitsLeft } = this;
    return this.gone
      ? { type: 'hazard-destroyed', player, id, variant, by, x, y }
      : { type: 'hazard-hit', player, id, variant, hitsLeft, x, y };
  }
}
