import { Danger, type Strike } from './danger.ts';
import type { Weapon } from './events.ts';
import type { Box } from './outline.ts';
import type { HazardRules } from './rules/climb-rules.ts';

/** A danger whose touch ends the run, however many hearts are left. */
export class Hazard extends Danger<HazardRules> {
  readonly kind = 'hazard';

  /** The box under it, whose touch also ends the run. */
  get beam(): Box | null {
    const { beam } = this.rules;
    if (!beam) return null;
    const drop = (this.height + beam.height) / 2;
    const { x, y, previousX, previousY } = this;
    return { ...beam, x, y: y - drop, previousX, previousY: previousY - drop };
  }

  protected describeStrike(by: Weapon): Strike {
    const { gone, variant, hitsLeft } = this;
    return gone ? { type: 'hazard-destroyed', variant, by } : { type: 'hazard-hit', variant, hitsLeft };
  }
}
