import { HEART } from '../../climb/index.ts';
import type { PerkName } from '../kinds.ts';
import { grant } from '../perks/kit.ts';
import type { PerkDeck } from '../perks/perk-deck.ts';
import type { NotebookRules } from '../rules/notebook-rules.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { Menu, Ware } from './menu.ts';

/** One visit. It sells the perks on show, one heart to a hopper that lacks one, and a new set of perks. */
export class Shop {
  private perks: PerkName[] = [];
  private hasHeart = true;
  private readonly markups = { perk: 1, reroll: 1 };

  constructor(
    private readonly world: BreakthroughWorld,
    private readonly rules: NotebookRules,
    private readonly deck: PerkDeck,
  ) {
    this.restock();
  }

  get menu(): Menu {
    const { arena, hopper, kit, rules } = this.world;
    const { perkPrices, heartPrice, rerollPrice } = this.rules.shop;
    const priced = (price: number): number =>
      Math.round(price * arena.number * arena.number * kit.stats.priceFactor);
    const wares = this.perks.map((name): Ware => {
      const price = perkPrices[rules.perks[name]?.rarity ?? 'common'] * this.markups.perk;
      return { type: 'perk', name, price: priced(price) };
    });
    if (this.hasHeart && hopper.hearts < hopper.maxHearts)
      wares.push({ type: 'heart', price: priced(heartPrice) });
    wares.push({ type: 'reroll', price: priced(rerollPrice * this.markups.reroll) });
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
    if (item === 'reroll') this.restock();
    if (item === 'heart') {
      this.hasHeart = false;
      hopper.effects.apply(HEART, climb);
    } else this.markups[item] *= this.rules.shop.markup;
    return true;
  }

  private restock(): void {
    const { kit, rules } = this.world;
    this.perks = this.deck.deal(rules.offerSize, kit.perks, this.rules.rooms.shop.odds);
  }
}
