import { Effects, type Effect, type Running } from '../../../engine/sim/effects.ts';
import type { Ball } from '../../bricks/ball/ball.ts';
import type { Gift, PerkName } from '../kinds.ts';
import type { BreakthroughRules } from '../rules.ts';
import type { Run } from '../run.ts';

export type Stats = BreakthroughRules['kit'];

/** A perk, or what a drop lends. Each copy has its own `amount` to count with. */
export interface KitEffect extends Effect<Stats, Run> {
  /** It ends with the arena. */
  readonly isLoan?: boolean;
  headed?(run: Run, ball: Ball, own: Running): void;
  /** After a ball has damaged a brick. */
  ballHit?(run: Run, ball: Ball, own: Running): void;
  /** On a platform of an arena. */
  landed?(run: Run, own: Running): void;
}

export const loan = (name: Gift, stat: keyof Stats, amount: number): KitEffect => ({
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
  readonly effects: Effects<Stats, Run, KitEffect>;
  /** In the order chosen, with repeats. */
  readonly perks: PerkName[] = [];

  constructor(stats: Stats) {
    this.stats = { ...stats };
    this.effects = new Effects(this.stats);
  }

  endGifts(run: Run): void {
    this.effects.end(run, ({ isLoan }) => isLoan === true);
  }
}
