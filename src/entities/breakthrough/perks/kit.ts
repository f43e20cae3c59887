import { Effects, type Effect, type Running } from '../../../engine/sim/effects.ts';
import type { Ball, DropKind } from '../../balls/index.ts';
import type { PerkName } from '../kinds.ts';
import type { KitStats } from '../rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from '../world.ts';

/** A perk, or a bonus from a drop. Each copy has its own `amount` to count with. */
interface KitEffect extends Effect<KitStats, BreakthroughWorld> {
  readonly endsWithArena?: boolean;
  headed?(world: BreakthroughWorld, ball: Ball, own: Running): void;
  /** After a ball has damaged a brick. */
  ballHit?(world: BreakthroughWorld, ball: Ball, own: Running): void;
  /** On a platform of an arena. */
  landed?(world: BreakthroughWorld, own: Running): void;
}

/** It lasts for the rest of the run, and each copy runs beside the others. */
export interface Perk extends Omit<KitEffect, 'ticks' | 'stacking'> {
  readonly name: PerkName;
}

/** Adds `amount` to a stat until the arena is cleared. */
export const arenaBonus = (name: DropKind, stat: keyof KitStats, amount: number): KitEffect => ({
  name,
  ticks: Infinity,
  stacking: 'add',
  endsWithArena: true,
  applied(stats) {
    stats[stat] += amount;
  },
  removed(stats) {
    stats[stat] -= amount;
  },
});

/** The hopper's stats and perks. Its effects tick only in an arena. */
export class Kit {
  readonly stats: KitStats;
  readonly effects: Effects<KitStats, BreakthroughWorld, KitEffect>;
  /** In the order chosen, with repeats. */
  readonly perks: PerkName[] = [];

  constructor(stats: Readonly<KitStats>) {
    this.stats = { ...stats };
    this.effects = new Effects(this.stats);
  }

  endArenaBonuses(world: BreakthroughWorld): void {
    this.effects.end(world, ({ endsWithArena }) => endsWithArena === true);
  }
}

export function grant(world: BreakthroughWorld, name: PerkName): void {
  const perk = world.rules.perks.find((one) => one.name === name);
  if (!perk) throw new RangeError(`These rules have no perk ${name}.`);
  world.kit.perks.push(name);
  world.kit.effects.apply({ ...perk, ticks: Infinity, stacking: 'add' }, world);
}
