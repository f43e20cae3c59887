import type { Vec } from '../../engine/sim/vec.ts';
import { Danger, type Strike } from './danger.ts';
import type { ClimbEvent, Weapon } from './events.ts';
import type { MonsterRules } from './rules/climb-rules.ts';

export type Act = 'idle' | 'winding' | 'acting' | 'resting';

/** A danger whose touch costs one heart. */
export class Monster extends Danger<MonsterRules> {
  readonly kind = 'monster';
  /** True once it has hurt the hopper, or a flight has ended inside it. It can still be stomped or shot. */
  harmless = false;
  /** The `acts` behaviour keeps these three, for views and bots to read. */
  act: Act = 'idle';
  /** How much of `act` is done, from 0 to 1. */
  actShare = 0;
  target: Vec | null = null;

  override strike(player: number, by: Weapon, isDive = false): ClimbEvent {
    const { id, variant, x, y } = this;
    if (this.rules.isArmoured && !isDive) return { type: 'monster-glanced', variant, by, player, id, x, y };
    const event = super.strike(player, by);
    return isDive && event.type === 'monster-killed' ? { ...event, isDive } : event;
  }

  protected describeStrike(by: Weapon): Strike {
    const { gone, variant, hitsLeft } = this;
    return gone ? { type: 'monster-killed', variant, by } : { type: 'monster-hit', variant, hitsLeft };
  }
}
