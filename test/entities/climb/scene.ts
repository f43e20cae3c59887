import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { Item } from '../../../src/entities/climb/item.ts';
import { Monster } from '../../../src/entities/climb/monster.ts';
import { Platform } from '../../../src/entities/climb/platform.ts';
import { CLASSIC } from '../../../src/entities/climb/rules/classic.ts';

const FIRST_ID = 1_000_000;
const row = (rows, variant) => rows.find((rules) => rules.variant === variant);

/** A Classic game that holds only what the test places. Heights are those of edges, not centres. */
export class Scene {
  game = new ClimbGame(CLASSIC, 1);
  hopper = this.game.hoppers[0];
  events = [];
  nextId = FIRST_ID;

  constructor({ x = 270, feet = 300, falling = false } = {}) {
    this.hopper.x = x;
    this.hopper.y = feet + 40;
    if (falling) this.hopper.state = 'falling';
    this.clearCourse();
  }

  platform(variant, { x = 270, top, patrol = null }) {
    const rules = row([CLASSIC.plainPlatform, ...CLASSIC.specialPlatforms], variant);
    return this.add(this.game.platforms, new Platform(this.nextId++, rules, x, top - 15, patrol));
  }

  item(variant, { x = 270, top = undefined, bottom = undefined }) {
    const rules = row(CLASSIC.items, variant);
    return this.add(this.game.items, new Item(this.nextId++, rules, x, bottom ?? top - rules.height));
  }

  /** A scribble, 140 × 104. */
  monster({ x = 270, top = undefined, bottom = undefined }) {
    return this.add(
      this.game.monsters,
      new Monster(this.nextId++, CLASSIC.monsters[0], x, bottom ?? top - 104),
    );
  }

  boost(variant) {
    this.hopper.launch(row(CLASSIC.items, variant));
  }

  step(ticks = 1, command = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      this.events.push(...this.game.step(command));
      this.clearCourse();
    }
  }

  get types() {
    return this.events.map((event) => event.type);
  }

  add(list, entity) {
    list.push(entity);
    return entity;
  }

  clearCourse() {
    for (const list of [this.game.platforms, this.game.items, this.game.monsters]) {
      list.splice(0, Infinity, ...list.filter(({ id }) => id >= FIRST_ID));
    }
  }
}
