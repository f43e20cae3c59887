// The rules of a whole run: its length, forks, shops, years, unlocks and grades.
import type { Tier } from '../../climb/index.ts';
import type { HandicapName, KitName, PerkName, Rarity, Room } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { KitStats } from './breakthrough-rules.ts';

export interface Handicap {
  readonly name: HandicapName;
  applied(stats: KitStats, world: BreakthroughWorld): void;
}

export interface Unlock {
  /** Caught over all runs. */
  readonly stars: number;
  readonly perks?: readonly PerkName[];
  readonly kit?: KitName;
}

/** How likely each rarity is, for each perk that has it. */
export type Odds = Readonly<Record<Rarity, number>>;

interface RoomRules {
  readonly starFactor: number;
  readonly inkPace: number;
  /** Of the perks offered after its wall. */
  readonly odds: Odds;
}

interface ForkRules {
  /** By the wall's place in the notebook: one side has one of the first rooms, and the other one of the second. */
  readonly rooms: Readonly<Partial<Record<number, readonly [readonly Room[], readonly Room[]]>>>;
  /** Laid under the approach to the arena. The side is taken as the hopper's feet pass the last of them. */
  readonly tiers: readonly Tier[];
}

export interface Price {
  /** Times the square of the wall's number, since a plain build's purse grows about that fast. */
  readonly stars: number;
  /** And this share of the purse that the hopper came in with, so that even the richest must choose. */
  readonly share: number;
}

interface ShopRules {
  readonly prices: Readonly<Record<Rarity | 'heart' | 'reroll', Price>>;
  /** Each reroll multiplies the price of the next in that shop by this. */
  readonly rerollMarkup: number;
}

export type Grade = 'F' | 'E' | 'D' | 'C' | 'B' | 'A' | 'A+';

export interface NotebookRules {
  /** Passing this wall wins the run. */
  readonly walls: number;
  readonly rooms: Readonly<Record<Room, RoomRules>>;
  readonly guardianOdds: Odds;
  readonly fork: ForkRules;
  readonly shop: ShopRules;
  /** The best first. A run gets the first whose walls and score it has reached. */
  readonly grades: readonly { readonly grade: Grade; readonly walls: number; readonly score: number }[];
}
