import { cloneState } from '../../engine/sim/clone.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import { quantise, type Command } from '../../engine/sim/command.ts';
import { freeGone } from '../../engine/sim/entity.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../engine/sim/game.ts';
import { PAGE_HEIGHT } from '../../engine/sim/units.ts';
import { normalise, UP } from '../../engine/sim/vec.ts';
import { Bullet } from './bullet.ts';
import { Course } from './course/course.ts';
import type { ClimbEvent } from './events.ts';
import { ReturningSteps } from './returning-steps.ts';
import type { Hazard } from './hazard.ts';
import { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import { moveBullet } from './move-bullet.ts';
import { moveHopper } from './move-hopper.ts';
import { body } from './outline.ts';
import type { Platform } from './platform.ts';
import type { Chapter, ClimbRules } from './rules/climb-rules.ts';
import { hopperShapes, worldShapes } from './shapes.ts';
import { nextWind } from './wind.ts';
import { freeBelow, moveWorld, partsOf, type World } from './world.ts';

/** Between the centres of hoppers that start side by side. */
const START_SPACING = 72;

/** One run up a course, under any rule set. */
export class ClimbGame implements Game<ClimbEvent>, World {
  hoppers: readonly Hopper[];
  readonly platforms: Platform[] = [];
  readonly items: Item[] = [];
  readonly monsters: Monster[] = [];
  readonly hazards: Hazard[] = [];
  readonly bullets: Bullet[] = [];
  /** The hoppers' first y, from which the score counts. */
  readonly startY: number;
  tick = 0;
  state: GameState = 'playing';
  score = 0;
  cameraY = 0;
  previousCameraY = 0;
  /** The camera follows no higher than this. */
  cameraLimit = Infinity;
  chapter: Chapter;
  /** Pixels a tick that the hoppers are blown to the right. */
  wind = 0;
  /** The player left standing in a game of several. Null until then, and for a draw. */
  winner: number | null = null;
  readonly course: Course;
  private readonly returningSteps = new ReturningSteps(this.platforms);
  private spawned = 0;

  constructor(
    readonly rules: ClimbRules,
    readonly seed: number,
  ) {
    this.course = new Course(rules, seed, this);
    const { start } = this.course;
    this.hoppers = Array.from({ length: rules.players }, (_, player) => {
      const x = start.x + (player - (rules.players - 1) / 2) * START_SPACING;
      return new Hopper(this.nextId(), player, rules.hopper, { x, y: start.y });
    });
    this.chapter = rules.chapters[0];
    this.startY = start.y + rules.hopper.height / 2;
    this.layCourse();
  }

  get mode(): string {
    return this.rules.mode;
  }

  get hearts(): number {
    return Math.min(...this.hoppers.map((hopper) => hopper.hearts));
  }

  /** The highest hopper. */
  get leader(): Hopper {
    return this.hoppers.reduce((leader, hopper) => (hopper.y > leader.y ? hopper : leader));
  }

  hopperOf(player: number): Hopper {
    const hopper = this.hoppers.find((one) => one.player === player);
    if (!hopper) throw new RangeError(`The mode ${this.mode} has no player ${player}.`);
    return hopper;
  }

  step(...commands: Command[]): readonly ClimbEvent[] {
    const events: ClimbEvent[] = [];
    if (isOver(this)) return events;
    this.tick++;
    this.previousCameraY = this.cameraY;

    this.wind = nextWind(this.wind, this.chapter, this.tick);
    moveWorld(this, this.tick);
    for (const hopper of this.hoppers) {
      const command = quantise(commands[hopper.player] ?? {});
      hopper.beginTick();
      moveHopper(this, hopper, command.steer ?? 0, events, this.wind);
      this.follow(hopper);
      this.shoot(hopper, command, events);
    }
    for (const bullet of this.bullets) {
      bullet.beginTick();
      moveBullet(bullet, this, this.cameraY, events);
    }

    const { leader } = this;
    this.returningSteps.tick(this.cameraY, leader.player, events);
    this.turnChapter(leader, events);
    this.endIfBeaten(events);
    freeBelow(this, this.cameraY);
    freeGone(this.bullets);
    this.layCourse();
    return events;
  }

  snapshot(): Snapshot {
    const { mode, tick, state, score, hearts, cameraY } = this;
    const entities = [...this.hoppers, ...partsOf(this), ...this.bullets];
    return { mode, tick, state, score, hearts, cameraY, entities: entities.map((entity) => entity.toView()) };
  }

  clone(): this {
    return cloneState(this);
  }

  /** A clone without the other players, in which one can try out moves. */
  cloneAlone(player: number): this {
    const copy = this.clone();
    copy.hoppers = [copy.hopperOf(player)];
    return copy;
  }

  shapes(): Shape[] {
    const bullets = this.bullets.map((bullet) => body(bullet, bullet));
    return [...this.hoppers.flatMap(hopperShapes), ...worldShapes(this), ...bullets];
  }

  /** Odd, since the course takes the even ids: play never changes those. */
  nextId(): number {
    return 2 * this.spawned++ + 1;
  }

  private follow({ y }: Hopper): void {
    this.cameraY = Math.max(this.cameraY, Math.min(y - this.rules.cameraLine, this.cameraLimit));
    this.score = Math.max(this.score, Math.floor(y - this.startY));
  }

  private shoot(hopper: Hopper, command: Command, events: ClimbEvent[]): void {
    if (hopper.reloadTicksLeft > 0) hopper.reloadTicksLeft--;
    const { bullet } = this.rules;
    if (!bullet || !command.fire || hopper.reloadTicksLeft > 0) return;
    const { player, x, y } = hopper;
    const aim = normalise(command.aim ?? UP);
    hopper.reloadTicksLeft = bullet.reloadTicks;
    this.bullets.push(new Bullet(this.nextId(), player, bullet, hopper, aim));
    events.push({ type: 'shot', player, aim, x, y });
  }

  private turnChapter({ player, x, y }: Hopper, events: ClimbEvent[]): void {
    const { chapters } = this.rules;
    const next = chapters[chapters.indexOf(this.chapter) + 1];
    if (!next || y < next.fromHeight) return;
    this.chapter = next;
    events.push({ type: 'chapter-reached', player, name: next.name, x, y });
  }

  /** The first hopper to be beaten ends the game for all. */
  private endIfBeaten(events: ClimbEvent[]): void {
    for (const hopper of this.hoppers) {
      const cause = hopper.beatenBy ?? (hopper.top < this.cameraY ? 'fell' : null);
      if (!cause) continue;
      hopper.lose();
      this.state = this.hoppers.length > 1 ? 'won' : 'lost';
      this.winner = this.hoppers.find(({ state }) => state !== 'game-over')?.player ?? null;
      events.push({ type: 'game-over', player: hopper.player, cause, x: hopper.x, y: hopper.y });
    }
  }

  private layCourse(): void {
    this.course.layUpTo(this.cameraY + PAGE_HEIGHT + this.rules.course.lookahead, this.tick);
  }
}
