import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { Hazard } from '../../../src/entities/climb/hazard.ts';
import { Item } from '../../../src/entities/climb/item.ts';
import { Monster } from '../../../src/entities/climb/monster.ts';
import { Platform } from '../../../src/entities/climb/platform.ts';
import { ARCADE_1 } from '../../../src/entities/climb/rules/v1/arcade.ts';
import { CLASSIC_1 } from '../../../src/entities/climb/rules/v1/classic.ts';
import { ARCADE_2 } from '../../../src/entities/climb/rules/v2/arcade.ts';
import { Star } from '../../../src/entities/climb/star.ts';
import { rulesFrom } from '../../../src/entities/climb/start.ts';

const FIRST_ID = 1_000_000;
const row = (rows, variant) => rows.find((rules) => rules.variant === variant);

/** A game, of Classic by default, that holds only what the test places. Heights are those of edges, not centres. */
export class Scene {
  game;
  hopper;
  events = [];
  nextId = FIRST_ID;

  constructor({ x = 270, feet = 300, falling = false, rules = CLASSIC_1 } = {}) {
    this.game = new ClimbGame(rules, 1);
    this.hopper = this.game.hoppers[0];
    this.hopper.x = x;
    this.hopper.y = feet + 40;
    if (falling) this.hopper.state = 'falling';
    this.clearCourse();
  }

  platform(variant, { x = 270, top, patrol = null }) {
    const { plainPlatform, specialPlatforms, rule } = this.rows;
    const rules = row([plainPlatform, ...specialPlatforms, ...(rule?.platforms ?? [])], variant);
    return this.add(this.game.platforms, new Platform(this.nextId++, rules, x, top - 15, patrol));
  }

  item(variant, { x = 270, top = undefined, bottom = undefined }) {
    const rules = row(this.game.rules.items, variant);
    return this.add(this.game.items, new Item(this.nextId++, rules, x, bottom ?? top - rules.height));
  }

  /** By default a scribble, 140 × 104. */
  monster({ x = 270, top = undefined, bottom = undefined, variant = 'scribble' }) {
    const rules = row(this.rows.monsters, variant);
    return this.add(this.game.monsters, new Monster(this.nextId++, rules, x, bottom ?? top - rules.height));
  }

  hazard(variant, { x = 270, top = undefined, bottom = undefined }) {
    const rules = row(this.game.rules.hazards, variant);
    return this.add(this.game.hazards, new Hazard(this.nextId++, rules, x, bottom ?? top - rules.height));
  }

  star({ x = 270, y }) {
    return this.add(this.game.stars, new Star(this.nextId++, x, y, 36, 36));
  }

  boost(variant) {
    this.hopper.launch(row(this.game.rules.items, variant));
  }

  step(ticks = 1, command = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      this.events.push(...this.game.step(command));
      this.clearCourse();
    }
  }

  /** Steps until `isDone`, and returns the ticks that it took. */
  until(isDone, command = {}) {
    const start = this.game.tick;
    while (!isDone()) {
      if (this.game.state !== 'playing' || this.game.tick > start + 2000) throw new Error('It never came.');
      this.step(1, command);
    }
    return this.game.tick - start;
  }

  untilEvent(type, command = {}) {
    const seen = this.events.length;
    return this.until(() => this.types.includes(type, seen), command);
  }

  get rows() {
    return this.game.chapter.theme ?? this.game.rules;
  }

  get types() {
    return this.events.map((event) => event.type);
  }

  add(list, entity) {
    list.push(entity);
    return entity;
  }

  /** What play spawns has an odd id, and stays. */
  clearCourse() {
    const { platforms, items, monsters, hazards, stars } = this.game;
    for (const list of [platforms, items, monsters, hazards, stars]) {
      list.splice(0, Infinity, ...list.filter(({ id }) => id >= FIRST_ID || id % 2 === 1));
    }
  }
}

export const arcadeScene = (options = {}) => new Scene({ ...options, rules: ARCADE_1 });

/** Under Arcade's rules 2, at the start of a world. */
export const worldScene = (theme = 'notebook', options = {}) =>
  new Scene({ ...options, rules: rulesFrom(ARCADE_2, { theme }) });
