import { Effects, type Effect, type Running } from '../../../engine/sim/effects.ts';
import type { Ball } from '../../balls/ball.ts';
import type { ArenaDrop, PerkName } from '../kinds.ts';
import type { BreakthroughRules } from '../rules/v1/breakthrough.ts';
import type { BreakthroughWorld } from '../world.ts';

export type Stats = BreakthroughRules['kit'];

/** A perk, or what a drop lends. Each copy has its own `amount` to count with. */
export interface KitEffect extends Effect<Stats, BreakthroughWorld> {
  /** It ends with the arena. */
  readonly isLoan?: boolean;
  headed?(world: BreakthroughWorld, ball: Ball, own: Running): void;
  /** After a ball has damaged a brick. */
  ballHit?(world: BreakthroughWorld, ball: Ball, own: Running): void;
  /** On a platform of an arena. */
  landed?(world: BreakthroughWorld, own: Running): void;
}

export const loan = (name: ArenaDrop, stat: keyof Stats, amount: number): KitEffect => ({
  name,
  ticks: Infinity,
  stacking: 'add',
  isLoan: true,
  applied(stats) {
    stats[stat] += amount;
  },
  removed(stats) {
    stats[stat] -= amount;
  },
});

/** What the hopper fights with. Its effects tick only in an arena. */
export class Kit {
  readonly stats: Stats;
  readonly effects: Effects<Stats, BreakthroughWorld, KitEffect>;
  /** In the order chosen, with repeats. */
  readonly perks: PerkName[] = [];

  constructor(stats: Stats) {
    this.stats = { ...stats };
    this.effects = new Effects(this.stats);
  }

  endGifts(world: BreakthroughWorld): void {
    this.effects.end(world, ({ isLoan }) => isLoan === true);
  }
}
