// Lays a course row by row. It reads nothing of the play, so a seed always gives the same course.
import type { EntityView } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { Item } from '../item.ts';
import { Monster } from '../monster.ts';
import { Platform } from '../platform.ts';
import type { ClimbRules, MonsterRules, Range } from '../rules/climb-rules.ts';
import type { World } from '../world.ts';
import { Crowd } from './crowd.ts';
import { Ladder, type Rung } from './ladder.ts';

export class Course {
  /** Where a hopper's feet start. */
  readonly start: Vec;
  private readonly random: Random;
  private readonly ladder: Ladder;
  private readonly itemCrowd: Crowd;
  private readonly monsterCrowd: Crowd;
  private lastStep: Platform;
  /** The top edge of the last step, or of what stands on it. */
  private skyline: number;
  private laid = 0;

  constructor(
    private readonly rules: ClimbRules,
    seed: number,
    private readonly world: World,
  ) {
    this.random = new Random(seed);
    this.ladder = new Ladder(rules, this.random);
    this.itemCrowd = new Crowd(rules.course.items);
    this.monsterCrowd = new Crowd(rules.course.monsters);
    this.lastStep = this.layPlatform(
      { rules: rules.plainPlatform, y: rules.course.startHeight },
      PAGE_WIDTH / 2,
    );
    this.start = { x: this.lastStep.x, y: this.lastStep.top };
    this.skyline = this.start.y + rules.hopper.height;
  }

  /** Adds rows until a step is at or above `height`, with their patrols where `tick` finds them. */
  layUpTo(height: number, tick: number): void {
    const { platforms } = this.world;
    const firstNew = platforms.length;
    while (this.lastStep.y < height) this.layRow();
    for (let index = firstNew; index < platforms.length; index++) platforms[index]?.moveTo(tick);
  }

  private layRow(): void {
    const { plainPlatform, course } = this.rules;
    const clearY = this.skyline + course.headroom + plainPlatform.height / 2;
    const { decoy, step } = this.ladder.nextRow(this.lastStep.y, clearY);
    if (decoy) this.layPlatform(decoy);

    const plain = step.rules === plainPlatform;
    // A patrol below would carry its bounce under the monster, wherever that stood.
    const mayLurk = plain && !this.lastStep.patrol;
    const monster = mayLurk ? this.draw(this.monsterCrowd, this.rules.monsters, step.y) : undefined;
    this.lastStep = this.layPlatform(step, monster && this.placeOutOfBounce(monster));
    this.skyline = this.lastStep.top;
    if (monster) this.layMonster(monster);
    else if (plain) this.maybeLayItem();
  }

  private layPlatform({ rules, y }: Rung, x = this.placeOnPage(rules.width)): Platform {
    const speed = rules.patrolSpeed;
    const patrol = speed
      ? { ...onPage(rules.width), start: x, velocity: this.random.chance(0.5) ? speed : -speed }
      : null;
    const platform = new Platform(this.nextId(), rules, x, y, patrol);
    this.world.platforms.push(platform);
    return platform;
  }

  private layMonster(rules: MonsterRules): void {
    const monster = new Monster(this.nextId(), rules, this.lastStep.x, this.lastStep.top);
    this.world.monsters.push(monster);
    this.monsterCrowd.record(monster);
    this.skyline = monster.top;
  }

  private maybeLayItem(): void {
    const { x, y, top, width } = this.lastStep;
    const rules = this.draw(this.itemCrowd, this.rules.items, y);
    if (!rules) return;
    const leeway = Math.floor((width - rules.width) / 2);
    const item = new Item(this.nextId(), rules, x + this.random.integer(-leeway, leeway), top);
    this.world.items.push(item);
    this.itemCrowd.record(item);
    this.skyline = item.top;
  }

  /** Rolls for something to stand on a platform at `height`. */
  private draw<Kind extends { fromHeight: number; weight?: number }>(
    crowd: Crowd,
    kinds: readonly Kind[],
    height: number,
  ): Kind | undefined {
    if (!this.random.chance(crowd.chanceAt(height))) return undefined;
    return this.random.pick(kinds, ({ fromHeight, weight = 1 }) => (fromHeight <= height ? weight : 0));
  }

  private placeOnPage(width: number): number {
    const { min, max } = onPage(width);
    return this.random.integer(min, max);
  }

  /** An x at which a hopper bouncing anywhere on the last step passes the monster by. */
  private placeOutOfBounce({ width }: MonsterRules): number | undefined {
    const { min, max } = onPage(width);
    const clearance = (this.lastStep.width + this.rules.hopper.width + width) / 2;
    const places = Array.from({ length: max - min + 1 }, (_, index) => min + index);
    return this.random.pick(
      places.filter((x) => Math.abs(wrappedOffset(this.lastStep.x, x, PAGE_WIDTH)) > clearance),
    );
  }

  /** Even, which leaves the odd ids to what play brings forth. */
  private nextId(): number {
    return 2 * ++this.laid;
  }
}

/** Where the centre of something `width` wide can be, for all of it to be on the page. */
const onPage = (width: number): Range => ({ min: width / 2, max: PAGE_WIDTH - width / 2 });

/** The course as it stands at tick 0, from the bottom up to the first step at or above `height`. */
export function viewCourse(rules: ClimbRules, seed: number, height: number): EntityView[] {
  const world: World = { platforms: [], items: [], monsters: [] };
  new Course(rules, seed, world).layUpTo(height, 0);
  return [...world.platforms, ...world.items, ...world.monsters]
    .sort((a, b) => a.id - b.id)
    .map((entity) => entity.toView());
}
