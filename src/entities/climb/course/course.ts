// Lays a course row by row. Play has no effect on it, so a seed always gives the same course.
import type { EntityView } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { ClimbRules, ItemRules, MonsterRules, Size } from '../rules/climb-rules.ts';
import type { Pattern } from '../rules/pattern.ts';
import { emptyWorld, partsOf, type World } from '../world.ts';
import { onPage } from '../patrol.ts';
import { Builder } from './builder.ts';
import { Spawner } from './spawner.ts';
import { RowPlanner, type PlannedPlatform } from './row-planner.ts';
import { layPattern } from './lay-pattern.ts';
import { courseTopOf, placesClearOf, type CourseTop } from './course-top.ts';
import { PatternDeck } from './pattern-deck.ts';

export class Course {
  /** Where a hopper's feet start. */
  readonly start: Vec;
  private readonly random: Random;
  private readonly builder: Builder;
  private readonly rowPlanner: RowPlanner;
  private readonly deck: PatternDeck | undefined;
  private readonly itemSpawner: Spawner<ItemRules>;
  private readonly monsterSpawner: Spawner<MonsterRules>;
  private top: CourseTop;

  constructor(
    private readonly rules: ClimbRules,
    seed: number,
    world: World,
  ) {
    const { course } = rules;
    this.random = new Random(seed);
    this.builder = new Builder(course, this.random, world);
    this.rowPlanner = new RowPlanner(rules, this.random);
    this.deck = course.patterns && new PatternDeck(course.patterns, this.random);
    this.itemSpawner = new Spawner(rules.items, course.items, this.random);
    this.monsterSpawner = new Spawner(rules.monsters, course.monsters, this.random);
    const first = this.builder.platform(rules.plainPlatform, PAGE_WIDTH / 2, course.startHeight);
    this.start = { x: first.x, y: first.top };
    this.top = { ...courseTopOf(first), highestEdge: first.top + rules.hopper.height };
  }

  /** Adds rows, and whole patterns, until a step is at or above `height`. New patrols are placed for `tick`. */
  layUpTo(height: number, tick: number): void {
    if (this.top.y >= height) return;
    while (this.top.y < height) {
      const pattern = this.deck?.draw(this.top.y);
      if (this.deck && pattern) this.layPatternAndBreather(pattern, this.deck);
      else this.layRow();
    }
    this.builder.catchUp(tick);
  }

  /** Lays `pattern` on top of all that is laid, and returns the top edge of its last step. */
  append(pattern: Pattern, tick: number): number {
    this.top = layPattern(this.builder, this.rules, pattern, this.top, this.random.chance(0.5));
    this.builder.catchUp(tick);
    return this.top.highestEdge;
  }

  /** The lowest that the next platform's centre can be. */
  private get clearY(): number {
    return this.top.highestEdge + this.rules.course.headroom + this.rules.plainPlatform.height / 2;
  }

  private layPatternAndBreather(pattern: Pattern, deck: PatternDeck): void {
    const { steps, gaps } = deck.rules.breather;
    this.top = layPattern(this.builder, this.rules, pattern, this.top, this.random.chance(0.5));
    for (let step = 0; step < steps; step++) {
      const y = Math.max(this.clearY, this.top.y + this.random.integer(gaps.min, gaps.max));
      this.layStep({ rules: this.rules.plainPlatform, y });
    }
    deck.restFrom(this.top.y);
  }

  private layRow(): void {
    const { decoy, step } = this.rowPlanner.nextRow(this.top, this.clearY);
    if (decoy) {
      const x = decoy.rules.hurts ? this.placeOutOfBounce(decoy.rules) : undefined;
      this.builder.platform(decoy.rules, x ?? this.placeOnPage(decoy.rules), decoy.y);
    }

    const isPlain = step.rules === this.rules.plainPlatform;
    // Above a patrol or a spare, no place for a monster would be clear of every straight bounce.
    const monster = isPlain && this.top.isFixed ? this.monsterSpawner.draw(step.y) : undefined;
    this.layStep(step, monster && this.placeOutOfBounce(monster));
    if (monster) {
      this.carry(this.monsterSpawner, this.builder.monster(monster, this.top.x, this.top.highestEdge));
    } else if (isPlain) {
      this.maybeLayItem();
      this.maybeLaySpare();
    }
  }

  private layStep({ rules, y }: PlannedPlatform, x = this.placeOnPage(rules)): void {
    const jumpTop = this.top.y + this.rules.hopper.jump.height;
    this.top = courseTopOf(this.builder.platform(rules, x, y, jumpTop));
  }

  private maybeLayItem(): void {
    const { x, y, width, highestEdge } = this.top;
    const rules = this.itemSpawner.draw(y);
    if (!rules) return;
    const leeway = Math.floor((width - rules.width) / 2);
    this.carry(
      this.itemSpawner,
      this.builder.item(rules, x + this.random.integer(-leeway, leeway), highestEdge),
    );
  }

  private maybeLaySpare(): void {
    const {
      plainPlatform,
      course: { spares },
    } = this.rules;
    const { y } = this.top;
    if (!spares || !this.random.chance(spares.chance * (1 - y / spares.untilHeight))) return;
    const x = this.random.pick(placesClearOf(this.top, plainPlatform.width, spares.margin));
    if (x === undefined) return;
    this.builder.platform(plainPlatform, x, y);
    this.top = { ...this.top, isFixed: false };
  }

  private carry(spawner: Spawner<ItemRules> | Spawner<MonsterRules>, rider: { readonly top: number }): void {
    spawner.record(rider);
    this.top = { ...this.top, highestEdge: rider.top };
  }

  private placeOnPage({ width }: Size): number {
    const { min, max } = onPage(width);
    return this.random.integer(min, max);
  }

  /** An x that is clear of a straight bounce from anywhere on the last step. */
  private placeOutOfBounce({ width }: Size): number | undefined {
    return this.random.pick(placesClearOf(this.top, width, this.rules.hopper.width / 2));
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
