import { HEART } from '../../climb/index.ts';
import type { PerkName } from '../kinds.ts';
import { grant } from '../perks/kit.ts';
import type { PerkDeck } from '../perks/perk-deck.ts';
import type { NotebookRules, Price } from '../rules/notebook-rules.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { Menu, Ware } from './menu.ts';

/** To two significant figures, which are quick to compare. */
const rounded = (price: number): number => Number(Math.round(price).toPrecision(2));

/** One visit. It sells the perks on show, one heart to a hopper that lacks one, and a new set of perks. */
export class Shop {
  private perks: PerkName[] = [];
  private hasHeart = true;
  private rerollMarkup = 1;
  private readonly purseAtDoor: number;

  constructor(
    private readonly world: BreakthroughWorld,
    private readonly rules: NotebookRules,
    private readonly deck: PerkDeck,
  ) {
    this.purseAtDoor = world.starField.purse;
    this.restock();
  }

  get menu(): Menu {
    const { arena, hopper, kit, rules } = this.world;
    const { prices } = this.rules.shop;
    const priced = ({ stars, share }: Price, markup = 1): number =>
      rounded(
        (stars * arena.number * arena.number + share * this.purseAtDoor) * markup * kit.stats.priceFactor,
      );
    const wares = this.perks.map((name): Ware => ({
      type: 'perk',
      name,
      price: priced(prices[rules.perks[name]?.rarity ?? 'common']),
    }));
    if (this.hasHeart && hopper.hearts < hopper.maxHearts)
      wares.push({ type: 'heart', price: priced(prices.heart) });
    wares.push({ type: 'reroll', price: priced(prices.reroll, this.rerollMarkup) });
    return { kind: 'shop', options: [{ type: 'leave' }, ...wares] };
  }

  /** Returns false if the purse is too light. */
  sell(ware: Ware): boolean {
    const { world } = this;
    const { climb, hopper, starField } = world;
    const { type: item, price } = ware;
    if (price > starField.purse) return false;
    starField.purse -= price;
    world.emit({
      type: 'bought',
      item,
      price,
      ...(ware.type === 'perk' && { name: ware.name }),
      x: hopper.x,
      y: hopper.y,
    });
    if (ware.type === 'perk') {
      this.perks = this.perks.filter((name) => name !== ware.name);
      grant(world, ware.name);
    }
    if (item === 'reroll') {
      this.rerollMarkup *= this.rules.shop.rerollMarkup;
      this.restock();
    }
    if (item === 'heart') {
      this.hasHeart = false;
      hopper.effects.apply(HEART, climb);
    }
    return true;
  }

  private restock(): void {
    const { kit, rules } = this.world;
    this.perks = this.deck.deal(rules.offerSize, kit.perks, this.rules.rooms.shop.odds);
  }
}
