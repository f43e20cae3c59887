// Lays a course row by row. Play has no effect on it, so a seed always gives the same course.
import type { EntityView } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { drawChapters, type Chapters } from '../chapters.ts';
import type { Platform } from '../platform.ts';
import type { ClimbRules, ItemRules, MonsterRules, Range, Size } from '../rules/climb-rules.ts';
import type { Pattern } from '../rules/pattern.ts';
import { emptyWorld, partsOf, type World } from '../world.ts';
import { onPage } from '../patrol.ts';
import { Builder } from './builder.ts';
import { Spawner } from './spawner.ts';
import { Section } from './section.ts';
import { StarLayer } from './star-layer.ts';
import type { PlannedPlatform } from './row-planner.ts';
import { layPattern } from './lay-pattern.ts';
import { courseTopOf, placesClearOf, type CourseTop } from './course-top.ts';
import type { PatternDeck } from './pattern-deck.ts';

/** A pattern and its breather are no taller, so one that begins this far below a finale ends before it. */
const PATTERN_ROOM = 1500;

export class Course {
  /** Where a hopper's feet start. */
  readonly start: Vec;
  readonly chapters: Chapters;
  private readonly random: Random;
  private readonly builder: Builder;
  private readonly itemSpawner: Spawner<ItemRules>;
  private readonly starLayer: StarLayer | undefined;
  private chapterIndex = 0;
  private section: Section;
  private top: CourseTop;

  constructor(
    private readonly common: ClimbRules,
    seed: number,
    world: World,
  ) {
    const { course, stars } = common;
    this.chapters = drawChapters(common, seed);
    this.random = new Random(seed);
    this.builder = new Builder(course, this.random, world);
    this.section = new Section(common, this.chapters[0], this.random);
    this.itemSpawner = new Spawner(common.items, course.items, this.random);
    this.starLayer = stars && new StarLayer(stars, this.builder, this.random);
    const y = (course.headStart ?? 0) + course.startHeight;
    const first = this.builder.platform(this.rules.plainPlatform, PAGE_WIDTH / 2, y);
    this.start = { x: first.x, y: first.top };
    this.top = { ...courseTopOf(first), highestEdge: first.top + common.hopper.height };
  }

  /** Adds rows, and whole patterns, until a step is at or above `height`. New patrols are placed for `tick`. */
  layUpTo(height: number, tick: number): void {
    if (this.top.y >= height) return;
    while (this.top.y < height) this.layNext();
    this.builder.catchUp(tick);
  }

  /** Lays `pattern`, of the common platforms, on top of all that is laid. Returns the top edge of its last step. */
  append(pattern: Pattern, tick: number): number {
    const { specialPlatforms } = this.common;
    this.top = layPattern(
      this.builder,
      { ...this.rules, specialPlatforms },
      pattern,
      this.top,
      this.random.chance(0.5),
    );
    this.builder.catchUp(tick);
    return this.top.highestEdge;
  }

  private get rules(): ClimbRules {
    return this.section.rules;
  }

  /** The lowest that the next platform's centre can be. */
  private get clearY(): number {
    return this.top.highestEdge + this.rules.course.headroom + this.rules.plainPlatform.height / 2;
  }

  private layNext(): void {
    const { tour } = this.common;
    const edge = (tour && this.chapters[this.chapterIndex + 1]?.fromHeight) ?? Infinity;
    const { reach = 0, gaps } = tour?.threshold ?? {};
    if (this.top.y >= edge - reach) {
      while (gaps && this.top.y < edge + reach) this.layPlainStep(gaps);
      this.turnChapter(this.top.y);
      return;
    }
    const room = edge - (tour?.finale?.height ?? 0) - this.top.y;
    const { deck } = this.section;
    const pattern = room > PATTERN_ROOM ? deck?.draw(this.top.y) : undefined;
    if (deck && pattern) this.layPatternAndBreather(pattern, deck);
    else this.layRow(room <= 0);
  }

  /** Takes up the next chapter's theme, once `height` has reached it. */
  private turnChapter(height: number): void {
    const next = this.chapters[this.chapterIndex + 1];
    if (!next?.theme || height < next.fromHeight) return;
    this.chapterIndex++;
    this.section = new Section(this.common, next, this.random);
  }

  private layPatternAndBreather(pattern: Pattern, deck: PatternDeck): void {
    const { steps, gaps } = deck.rules.breather;
    this.top = layPattern(this.builder, this.rules, pattern, this.top, this.random.chance(0.5));
    for (let step = 0; step < steps; step++) this.layPlainStep(gaps);
    deck.restFrom(this.top.y);
  }

  private layPlainStep(gaps: Range): void {
    const y = Math.max(this.clearY, this.top.y + this.random.integer(gaps.min, gaps.max));
    this.turnChapter(y);
    this.layStep({ rules: this.rules.plainPlatform, y });
  }

  /** A finale's rows have only platforms and stars. */
  private layRow(isFinale: boolean): void {
    const { rowPlanner, monsterSpawner } = this.section;
    const { monsterMargin } = this.rules.course;
    const { decoy, step } = rowPlanner.nextRow(this.top, this.clearY);
    if (decoy) {
      const x = decoy.rules.hurts ? this.placeOutOfBounce(decoy.rules) : undefined;
      const platform = this.builder.platform(decoy.rules, x ?? this.placeOnPage(decoy.rules), decoy.y);
      this.starLayer?.maybeLayAt(platform);
    }

    const isPlain = step.rules === this.rules.plainPlatform && !isFinale;
    // Above a patrol or a spare, no place for a monster would be clear of every straight bounce.
    const monster = isPlain && this.top.isFixed ? monsterSpawner.draw(step.y) : undefined;
    if (monster && monsterMargin !== undefined) {
      this.layMonsterBeside(step, monster, monsterMargin);
      return;
    }
    const platform = this.layStep(step, monster && this.placeOutOfBounce(monster));
    this.starLayer?.maybeLayAt(platform);
    if (monster) {
      this.carry(monsterSpawner, this.builder.monster(monster, this.top.x, this.top.highestEdge));
    } else if (isPlain) {
      this.maybeLayItem();
      this.maybeLaySpare();
    }
  }

  private layMonsterBeside(step: PlannedPlatform, rules: MonsterRules, margin: number): void {
    const width = Math.max(rules.width, step.rules.width);
    const x = this.placeOutOfBounce({ ...rules, width }) ?? this.top.x;
    this.layStep(step, this.random.pick(placesClearOf({ x, width }, step.rules.width, margin)));
    if (!rules.flies) this.builder.platform(step.rules, x, step.y);
    const monster = this.builder.monster(rules, x, this.top.highestEdge);
    this.starLayer?.layAbove(monster);
    this.carry(this.section.monsterSpawner, monster);
  }

  private layStep({ rules, y }: PlannedPlatform, x = this.placeOnPage(rules)): Platform {
    const platform = this.builder.platform(rules, x, y, this.top.y + this.rules.hopper.jump.height);
    this.top = courseTopOf(platform);
    return platform;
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
