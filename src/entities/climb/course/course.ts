// Lays a course row by row. It reads nothing of the play, so a seed always gives the same course.
import type { EntityView } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { ClimbRules, ItemRules, MonsterRules, Size } from '../rules/climb-rules.ts';
import type { Pattern } from '../rules/pattern.ts';
import { emptyWorld, moveWorld, partsOf, type World } from '../world.ts';
import { Builder, onPage } from './builder.ts';
import { Crowd } from './crowd.ts';
import { Ladder, type Rung } from './ladder.ts';
import { layPattern } from './lay-pattern.ts';
import { ledgeOf, placesClearOf, type Ledge } from './ledge.ts';
import { PatternDeck } from './pattern-deck.ts';

/** The least paper between a step and its spare. */
const SPARE_MARGIN = 50;
/** How far a jump from the step below clears a lift at its highest. */
const LIFT_MARGIN = 30;

export class Course {
  /** Where a hopper's feet start. */
  readonly start: Vec;
  private readonly random: Random;
  private readonly builder: Builder;
  private readonly ladder: Ladder;
  private readonly deck: PatternDeck | undefined;
  private readonly itemCrowd: Crowd<ItemRules>;
  private readonly monsterCrowd: Crowd<MonsterRules>;
  private ledge: Ledge;

  constructor(
    private readonly rules: ClimbRules,
    seed: number,
    private readonly world: World,
  ) {
    const { course } = rules;
    this.random = new Random(seed);
    this.builder = new Builder(course, this.random, world);
    this.ladder = new Ladder(rules, this.random);
    this.deck = course.patterns && new PatternDeck(course.patterns, this.random);
    this.itemCrowd = new Crowd(rules.items, course.items, this.random);
    this.monsterCrowd = new Crowd(rules.monsters, course.monsters, this.random);
    const first = this.builder.platform(rules.plainPlatform, PAGE_WIDTH / 2, course.startHeight);
    this.start = { x: first.x, y: first.top };
    this.ledge = { ...ledgeOf(first), skyline: first.top + rules.hopper.height };
  }

  /** Adds rows, and whole patterns, until a step is at or above `height`. Patrols are where `tick` finds them. */
  layUpTo(height: number, tick: number): void {
    if (this.ledge.y >= height) return;
    while (this.ledge.y < height) {
      const pattern = this.deck?.draw(this.ledge.y);
      if (this.deck && pattern) this.layPatternAndBreather(pattern, this.deck);
      else this.layRow();
    }
    moveWorld(this.world, tick);
  }

  /** Lays `pattern` on top of all that is laid, and gives the top edge of its last step. */
  append(pattern: Pattern, tick: number): number {
    this.ledge = layPattern(this.builder, this.rules, pattern, this.ledge, this.random.chance(0.5));
    moveWorld(this.world, tick);
    return this.ledge.skyline;
  }

  /** The lowest that the next platform's centre can be. */
  private get clearY(): number {
    return this.ledge.skyline + this.rules.course.headroom + this.rules.plainPlatform.height / 2;
  }

  private layPatternAndBreather(pattern: Pattern, deck: PatternDeck): void {
    const { steps, gaps } = deck.rules.breather;
    this.ledge = layPattern(this.builder, this.rules, pattern, this.ledge, this.random.chance(0.5));
    for (let step = 0; step < steps; step++) {
      const y = Math.max(this.clearY, this.ledge.y + this.random.integer(gaps.min, gaps.max));
      this.layStep({ rules: this.rules.plainPlatform, y });
    }
    deck.restFrom(this.ledge.y);
  }

  private layRow(): void {
    const { decoy, step } = this.ladder.nextRow(this.ledge, this.clearY);
    if (decoy) {
      const x = decoy.rules.hurts ? this.placeOutOfBounce(decoy.rules) : undefined;
      this.builder.platform(decoy.rules, x ?? this.placeOnPage(decoy.rules), decoy.y);
    }

    const isPlain = step.rules === this.rules.plainPlatform;
    // A patrol or a spare below would carry a bounce under the monster, wherever that stood.
    const monster = isPlain && this.ledge.isFixed ? this.monsterCrowd.draw(step.y) : undefined;
    this.layStep(step, monster && this.placeOutOfBounce(monster));
    if (monster) {
      this.carry(this.monsterCrowd, this.builder.monster(monster, this.ledge.x, this.ledge.skyline));
    } else if (isPlain) {
      this.maybeLayItem();
      this.maybeLaySpare();
    }
  }

  private layStep({ rules, y }: Rung, x = this.placeOnPage(rules)): void {
    // The step below may bear only once, so a lift can never be one to wait for.
    const ceiling = this.ledge.y + this.rules.hopper.jump.height - LIFT_MARGIN;
    this.ledge = ledgeOf(this.builder.platform(rules, x, y, ceiling));
  }

  private maybeLayItem(): void {
    const { x, y, width, skyline } = this.ledge;
    const rules = this.itemCrowd.draw(y);
    if (!rules) return;
    const leeway = Math.floor((width - rules.width) / 2);
    this.carry(this.itemCrowd, this.builder.item(rules, x + this.random.integer(-leeway, leeway), skyline));
  }

  private maybeLaySpare(): void {
    const {
      plainPlatform,
      course: { spares },
    } = this.rules;
    const { y } = this.ledge;
    if (!spares || !this.random.chance(spares.chance * (1 - y / spares.untilHeight))) return;
    const x = this.random.pick(placesClearOf(this.ledge, plainPlatform.width, SPARE_MARGIN));
    if (x === undefined) return;
    this.builder.platform(plainPlatform, x, y);
    this.ledge = { ...this.ledge, isFixed: false };
  }

  private carry(crowd: Crowd<ItemRules> | Crowd<MonsterRules>, rider: { readonly top: number }): void {
    crowd.record(rider);
    this.ledge = { ...this.ledge, skyline: rider.top };
  }

  private placeOnPage({ width }: Size): number {
    const { min, max } = onPage(width);
    return this.random.integer(min, max);
  }

  /** An x at which a hopper bouncing anywhere on the last step passes the thing by. */
  private placeOutOfBounce({ width }: Size): number | undefined {
    return this.random.pick(placesClearOf(this.ledge, width, this.rules.hopper.width / 2));
  }
}

/** The course as it stands at tick 0, from the bottom up to a step at or above `height`. */
export function viewCourse(rules: ClimbRules, seed: number, height: number): EntityView[] {
  const world = emptyWorld();
  new Course(rules, seed, world).layUpTo(height, 0);
  return partsOf(world)
    .sort((a, b) => a.id - b.id)
    .map((entity) => entity.toView());
}
