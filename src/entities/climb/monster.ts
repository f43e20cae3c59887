import { Danger, type Strike } from './danger.ts';
import type { Weapon } from './events.ts';
import type { MonsterRules } from './rules/climb-rules.ts';

/** A danger whose touch costs one heart. */
export class Monster extends Danger<MonsterRules> {
  readonly kind = 'monster';
  /** True once it has hurt the hopper, or a flight has ended inside it. It can still be stomped or shot. */
  harmless = false;

  protected describeStrike(by: Weapon): Strike {
    const { gone, variant, hitsLeft } = this;
    return gone ? { type: 'monster-killed', variant, by } : { type: 'monster-hit', variant, hitsLeft };
  }
}
