import { Effects, type Effect, type Running } from '../../../engine/sim/effects.ts';
import { freeGone } from '../../../engine/sim/entity.ts';
import type { Ball, Brick, DropKind, Star } from '../../balls/index.ts';
import type { HurtCause } from '../../climb/index.ts';
import type { Threat } from '../attacks/threat.ts';
import type { PerkName, Rarity } from '../kinds.ts';
import type { KitStats } from '../rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { PerkBlow } from './blows.ts';
import { Props } from './props.ts';

/** The moments that a perk can act on, and what it is told of each. */
interface Moments {
  /** The hopper has come over the floor. No ball is served yet. */
  arenaBegan: [];
  wallOpened: [];
  /** As the hopper passes the barrier's top. */
  arenaCleared: [];
  /** In each tick of a climb. An effect's own `tick` runs only in an arena. */
  climbTick: [];
  served: [ball: Ball];
  /** A smash is a header too. */
  headed: [ball: Ball];
  smashed: [ball: Ball];
  ballLost: [ball: Ball];
  /** What a lost ball has taken from the multiplier. A spare ball does not report it. */
  missCost: [cost: number];
  /** After a ball has damaged a brick. */
  ballHit: [ball: Ball];
  /** By anything, a perk's own blows included. `blow.ball` tells a ball's. */
  brickDamaged: [brick: Brick, blow: PerkBlow];
  brickBroke: [brick: Brick, blow: PerkBlow];
  /** On a platform of an arena. */
  landed: [];
  /** On a monster or a threat. */
  stomped: [];
  dived: [];
  diveLanded: [];
  diveMissed: [];
  starCaught: [star: Star];
  attackLaunched: [threat: Threat];
  heartLost: [];
}

type Hooks = {
  readonly [Moment in keyof Moments]?: (
    world: BreakthroughWorld,
    ...told: [...Moments[Moment], own: Running]
  ) => void;
};

/** A perk, or a bonus from a drop. Each copy has its own `amount` to count with. */
interface KitEffect extends Effect<KitStats, BreakthroughWorld>, Hooks {
  readonly endsWithArena?: boolean;
  /** Asked before the ink or an attack hurts. True spares the hopper. */
  spares?(world: BreakthroughWorld, cause: HurtCause, own: Running): boolean;
}

/** It lasts for the rest of the run, and each copy runs beside the others. */
export interface Perk extends Omit<KitEffect, 'ticks' | 'stacking'> {
  readonly name: PerkName;
  /** For a fusion: it is offered once these are held. A further copy only trebles its stars. */
  readonly parents?: readonly PerkName[];
  /** In place of the rules' `maxPerkCopies`. */
  readonly maxCopies?: number;
}

export interface PerkRow extends Perk {
  readonly rarity: Rarity;
}

/** What a run starts with: perks, and an effect of its own that lasts as long. */
export interface StartingKit extends Omit<KitEffect, 'name' | 'ticks' | 'stacking'> {
  readonly perks: readonly PerkName[];
}

export const perkTable = (
  byRarity: Partial<Record<Rarity, readonly Perk[]>>,
): Partial<Record<PerkName, PerkRow>> =>
  Object.fromEntries(
    (['common', 'rare', 'epic'] as const).flatMap((rarity) =>
      (byRarity[rarity] ?? []).map((perk) => [perk.name, { ...perk, rarity }]),
    ),
  );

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
  props = new Props();
  /** The effects that have each hook. A large build is told of many moments in a tick, and heeds few. */
  private listeners = {
    among: [] as readonly Running<KitEffect>[],
    of: new Map<string, Running<KitEffect>[]>(),
  };

  constructor(stats: Readonly<KitStats>) {
    this.stats = { ...stats };
    this.effects = new Effects(this.stats);
  }

  /** In an arena. */
  tick(world: BreakthroughWorld): void {
    const { missiles } = this.props;
    this.effects.tick(world);
    for (const missile of missiles) missile.fly(world);
    freeGone(missiles);
  }

  /** The perk's own count, such as the balls that it has banked. 0 if it is not held. */
  amountOf(name: PerkName): number {
    return this.effects.running.find(({ effect }) => effect.name === name)?.amount ?? 0;
  }

  notify<Moment extends keyof Moments>(
    moment: Moment,
    world: BreakthroughWorld,
    ...told: Moments[Moment]
  ): void {
    for (const own of this.listenersOf(moment)) {
      const hooks: Hooks = own.effect;
      hooks[moment]?.(world, ...told, own);
    }
  }

  spares(world: BreakthroughWorld, cause: HurtCause): boolean {
    return this.effects.running.some((own) => own.effect.spares?.(world, cause, own));
  }

  leaveArena(world: BreakthroughWorld): void {
    this.props = new Props();
    this.effects.end(world, ({ endsWithArena }) => endsWithArena === true);
  }

  private listenersOf(moment: keyof Moments): readonly Running<KitEffect>[] {
    const { running } = this.effects;
    if (this.listeners.among !== running) this.listeners = { among: running, of: new Map() };
    const known = this.listeners.of.get(moment);
    if (known) return known;
    const found = running.filter(({ effect }) => effect[moment]);
    this.listeners.of.set(moment, found);
    return found;
  }
}

export function grant(world: BreakthroughWorld, name: PerkName): void {
  const perk = world.rules.perks[name];
  if (!perk) throw new RangeError(`These rules have no perk ${name}.`);
  const isUpgrade = perk.parents && world.kit.perks.includes(name);
  world.kit.perks.push(name);
  if (!isUpgrade) world.kit.effects.apply({ ...perk, ticks: Infinity, stacking: 'add' }, world);
}
