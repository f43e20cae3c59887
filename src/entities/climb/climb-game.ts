import { cloneState } from '../../engine/sim/clone.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import { quantise, type Command } from '../../engine/sim/command.ts';
import { freeGone, type Entity } from '../../engine/sim/entity.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../engine/sim/game.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { normalise, UP } from '../../engine/sim/vec.ts';
import { Bullet } from './bullet.ts';
import { Course } from './course/course.ts';
import type { ClimbEvent } from './events.ts';
import { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import { moveBullet } from './move-bullet.ts';
import { moveHopper } from './move-hopper.ts';
import { body, topEdge } from './outline.ts';
import type { Platform } from './platform.ts';
import type { ClimbRules } from './rules/climb-rules.ts';
import type { World } from './world.ts';

/** One run up a course, under any rule set. */
export class ClimbGame implements Game<ClimbEvent>, World {
  readonly hoppers: readonly Hopper[];
  readonly platforms: Platform[] = [];
  readonly items: Item[] = [];
  readonly monsters: Monster[] = [];
  readonly bullets: Bullet[] = [];
  /** The hoppers' first y, from which the score counts. */
  readonly startY: number;
  tick = 0;
  state: GameState = 'playing';
  score = 0;
  cameraY = 0;
  previousCameraY = 0;
  private readonly course: Course;
  private spawned = 0;

  constructor(
    readonly rules: ClimbRules,
    readonly seed: number,
  ) {
    this.course = new Course(rules, seed, this);
    const { start } = this.course;
    this.hoppers = Array.from(
      { length: rules.players },
      (_, player) => new Hopper(this.nextId(), player, rules.hopper, start),
    );
    this.startY = start.y + rules.hopper.height / 2;
    this.layCourse();
  }

  get mode(): string {
    return this.rules.mode;
  }

  get hearts(): number {
    return Math.min(...this.hoppers.map((hopper) => hopper.hearts));
  }

  step(...commands: Command[]): readonly ClimbEvent[] {
    const events: ClimbEvent[] = [];
    if (isOver(this)) return events;
    this.tick++;
    this.previousCameraY = this.cameraY;

    for (const platform of this.platforms) platform.moveTo(this.tick);
    for (const hopper of this.hoppers) {
      const command = quantise(commands[hopper.player] ?? {});
      hopper.beginTick();
      moveHopper(this, hopper, command.steer ?? 0, events);
      this.follow(hopper);
      this.shoot(hopper, command, events);
    }
    for (const bullet of this.bullets) {
      bullet.beginTick();
      moveBullet(bullet, this.monsters, this.cameraY, events);
    }

    for (const hopper of this.hoppers) this.endIfBeaten(hopper, events);
    this.freeWhatLeft();
    this.layCourse();
    return events;
  }

  snapshot(): Snapshot {
    const { mode, tick, state, score, hearts, cameraY } = this;
    const entities = [...this.hoppers, ...this.platforms, ...this.items, ...this.monsters, ...this.bullets];
    return { mode, tick, state, score, hearts, cameraY, entities: entities.map((entity) => entity.toView()) };
  }

  clone(): this {
    return cloneState(this);
  }

  shapes(): Shape[] {
    const hopperImages = this.hoppers.flatMap((hopper) =>
      [hopper.x - PAGE_WIDTH, hopper.x, hopper.x + PAGE_WIDTH]
        .filter((x) => x + hopper.width / 2 > 0 && x - hopper.width / 2 < PAGE_WIDTH)
        .map((x) => body(hopper, { x, y: hopper.y })),
    );
    return [
      ...hopperImages,
      ...this.platforms.map((platform) => topEdge(platform, platform)),
      ...this.items.map((item) => (item.rules.flies ? body : topEdge)(item, item)),
      ...[...this.monsters, ...this.bullets].map((entity) => body(entity, entity)),
    ];
  }

  private follow({ y }: Hopper): void {
    this.cameraY = Math.max(this.cameraY, y - this.rules.cameraLine);
    this.score = Math.max(this.score, Math.floor(y - this.startY));
  }

  private shoot(hopper: Hopper, command: Command, events: ClimbEvent[]): void {
    if (hopper.reloadTicksLeft > 0) hopper.reloadTicksLeft--;
    if (!command.fire || hopper.reloadTicksLeft > 0) return;
    const { player, x, y } = hopper;
    const aim = normalise(command.aim ?? UP);
    hopper.reloadTicksLeft = this.rules.bullet.reloadTicks;
    this.bullets.push(new Bullet(this.nextId(), player, this.rules.bullet, hopper, aim));
    events.push({ type: 'shot', player, aim, x, y });
  }

  private endIfBeaten(hopper: Hopper, events: ClimbEvent[]): void {
    const cause = hopper.beatenBy ?? (hopper.top < this.cameraY ? 'fell' : null);
    if (!cause) return;
    hopper.lose();
    this.state = 'lost';
    events.push({ type: 'game-over', player: hopper.player, cause, x: hopper.x, y: hopper.y });
  }

  private freeWhatLeft(): void {
    const lists: Entity[][] = [this.platforms, this.items, this.monsters, this.bullets];
    for (const entities of lists) {
      for (const entity of entities) entity.gone ||= entity.top < this.cameraY;
      freeGone(entities);
    }
  }

  private layCourse(): void {
    this.course.layUpTo(this.cameraY + PAGE_HEIGHT, this.tick);
  }

  /** Odd, since the course takes the even ids: play never changes those. */
  private nextId(): number {
    return 2 * this.spawned++ + 1;
  }
}
