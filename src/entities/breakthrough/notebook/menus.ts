import type { PerkName } from '../kinds.ts';
import { grant } from '../perks/kit.ts';
import type { PerkDeck } from '../perks/perk-deck.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { Menu, Ware } from './menu.ts';
import type { Route } from './route.ts';
import { Shop } from './shop.ts';

/** Opens each menu when it is due, and carries out what is chosen. */
export class Menus {
  /** A new object whenever its options change. */
  current: Menu | undefined;
  hasWon = false;
  /** The player has won, and chosen to stop there. */
  isFinished = false;
  private picksLeft = 0;
  private shop: Shop | undefined;
  /** The number of the wall before which the last shop stood. */
  private shoppedAt = 0;

  constructor(
    private readonly world: BreakthroughWorld,
    private readonly deck: PerkDeck,
    private readonly route: Route,
    private readonly year: number,
  ) {}

  /** A shop waits for a landing, so that the hopper comes out of it with a platform under it. */
  openDue(hasLanded: boolean): void {
    const { arena, hopper, rules } = this.world;
    const { x, y } = hopper;
    if (arena.phase === 'cleared' && hopper.state === 'falling') {
      this.picksLeft = arena.hasFullMarks ? 2 : 1;
      if (arena.number === rules.notebook?.walls) this.win();
      else this.offerPerks();
    } else if (
      hasLanded &&
      arena.room === 'shop' &&
      !this.route.fork &&
      this.shoppedAt < arena.number &&
      rules.notebook
    ) {
      this.shoppedAt = arena.number;
      this.shop = new Shop(this.world, rules.notebook, this.deck);
      this.current = this.shop.menu;
      this.world.emit({ type: 'shop-opened', x, y });
    }
  }

  choose(index: number): void {
    const { current } = this;
    if (current?.kind === 'perks') {
      const option = current.options[index];
      if (option) this.pick(option.name);
      return;
    }
    const option = current?.options[index];
    if (!option) return;
    if ('price' in option) this.buy(option);
    else {
      this.current = this.shop = undefined;
      this.isFinished = option.type === 'finish';
      if (option.type === 'endless') this.offerPerks();
    }
  }

  private win(): void {
    const { x, y } = this.world.hopper;
    this.hasWon = true;
    if (this.world.rules.twist) {
      this.isFinished = true;
      this.world.emit({ type: 'finished', x, y });
      return;
    }
    this.current = { kind: 'won', options: [{ type: 'finish' }, { type: 'endless' }] };
    this.world.emit({ type: 'notebook-won', year: this.year, x, y });
  }

  /** Or moves on, when no pick or no perk is left. */
  private offerPerks(): void {
    const { hopper } = this.world;
    const names = this.picksLeft-- > 0 ? this.deal() : [];
    if (names.length === 0) {
      this.current = undefined;
      this.route.moveOn();
      return;
    }
    this.current = { kind: 'perks', options: names.map((name) => ({ type: 'perk', name })) };
    this.world.emit({ type: 'perks-offered', names, x: hopper.x, y: hopper.y });
  }

  private deal(): PerkName[] {
    const { arena, kit, rules } = this.world;
    if (rules.twist) {
      const isSecondPick = arena.hasFullMarks && this.picksLeft === 0;
      return this.deck.dealFixed(rules.offerSize, 2 * (arena.number - 1) + Number(isSecondPick));
    }
    const odds = arena.guardian ? rules.notebook?.guardianOdds : rules.notebook?.rooms[arena.room].odds;
    return this.deck.deal(rules.offerSize, kit.perks, odds);
  }

  private pick(name: PerkName): void {
    const { x, y } = this.world.hopper;
    grant(this.world, name);
    this.world.emit({ type: 'perk-chosen', name, x, y });
    this.reportFusion(name);
    this.offerPerks();
  }

  private buy(ware: Ware): void {
    if (!this.shop?.sell(ware)) return;
    if (ware.type === 'perk') this.reportFusion(ware.name);
    this.current = this.shop.menu;
  }

  private reportFusion(name: PerkName): void {
    const { hopper, rules } = this.world;
    const parents = rules.perks[name]?.parents;
    if (parents) this.world.emit({ type: 'fused', name, parents, x: hopper.x, y: hopper.y });
  }
}
