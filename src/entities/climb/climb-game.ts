import { cloneState } from '../../engine/sim/clone.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import { quantise, type Command } from '../../engine/sim/command.ts';
import { freeGone, type Entity } from '../../engine/sim/entity.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../engine/sim/game.ts';
import { Random } from '../../engine/sim/random.ts';
import { approach, clamp } from '../../engine/sim/scalar.ts';
import { PAGE_HEIGHT } from '../../engine/sim/units.ts';
import { normalise, UP, ZERO, type Vec } from '../../engine/sim/vec.ts';
import type { Stages } from '../daily/stages.ts';
import { Attack } from './attack.ts';
import { Bullet } from './bullet.ts';
import { chapterAt, type Chapters } from './chapters.ts';
import { Course } from './course/course.ts';
import type { ClimbEvent, HurtCause, HurtSource, PartEvent } from './events.ts';
import { ReturningSteps } from './returning-steps.ts';
import type { Finale } from './finale.ts';
import { FinishLine } from './finish-line.ts';
import type { Hazard } from './hazard.ts';
import { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import { Itinerary } from './itinerary.ts';
import { hurt } from './meet.ts';
import { Monster } from './monster.ts';
import { moveBullet } from './move-bullet.ts';
import { moveHopper } from './move-hopper.ts';
import { body } from './outline.ts';
import type { Platform } from './platform.ts';
import type { AttackRules, Chapter, ClimbRules, MonsterRules } from './rules/climb-rules.ts';
import type { Pattern } from './rules/pattern.ts';
import { hopperShapes, worldShapes } from './shapes.ts';
import { bounceFromDive, drainMeter, pressDive, rescue, settle, takeStars } from './stakes.ts';
import type { Star } from './star.ts';
import { nextWind } from './wind.ts';
import { freeBelow, lateTickParts, partsOf, tickParts, type ClimbWorld } from './world.ts';

/** Mixed into the seed, so that play's random stream differs from the course's. */
const PLAY_STREAM = 0x5eed_0012;

const higher = (a: Hopper, b: Hopper): Hopper => (b.y > a.y ? b : a);

/** One run up a course, under any rule set. */
export class ClimbGame implements Game<ClimbEvent>, ClimbWorld {
  hoppers: readonly Hopper[];
  readonly platforms: Platform[] = [];
  readonly items: Item[] = [];
  readonly monsters: Monster[] = [];
  readonly hazards: Hazard[] = [];
  readonly stars: Star[] = [];
  readonly attacks: Attack[] = [];
  readonly bullets: Bullet[] = [];
  readonly random: Random;
  /** The hoppers' first y, from which the score counts. */
  readonly startY: number;
  tick = 0;
  state: GameState = 'playing';
  score = 0;
  starsCaught = 0;
  landings = 0;
  cameraY: number;
  previousCameraY: number;
  /** Pixels a tick that the hoppers are blown to the right. */
  wind = 0;
  /** The player left standing in a game of several. Null until then, and for a draw. */
  winner: number | null = null;
  readonly course: Course;
  readonly itinerary: Itinerary;
  /** Only a Daily has one. */
  finishLine: FinishLine | undefined;
  private readonly returningSteps = new ReturningSteps();
  private cameraLimit = Infinity;
  private events: ClimbEvent[] = [];
  private spawned = 0;

  constructor(
    readonly rules: ClimbRules,
    readonly seed: number,
  ) {
    this.course = new Course(rules, seed, this);
    const { start } = this.course;
    this.hoppers = Array.from({ length: rules.players }, (_, player) => {
      const x = start.x + (player - (rules.players - 1) / 2) * rules.startSpacing;
      return new Hopper(this.nextId(), player, rules.hopper, { x, y: start.y });
    });
    for (const hopper of this.hoppers) hopper.shots = rules.bullet?.ammo ?? Infinity;
    this.itinerary = new Itinerary(this.course.chapters);
    this.finishLine = rules.finish && new FinishLine(rules.finish);
    this.random = new Random(seed ^ PLAY_STREAM);
    this.cameraY = this.previousCameraY = rules.course.headStart ?? 0;
    this.startY = start.y + rules.hopper.height / 2;
    this.layCourse();
  }

  get mode(): string {
    return this.rules.mode;
  }

  get chapters(): Chapters {
    return this.itinerary.chapters;
  }

  get chapter(): Chapter {
    return this.itinerary.chapter;
  }

  get finale(): Finale | undefined {
    return this.itinerary.finale;
  }

  get stages(): Stages | undefined {
    return this.finishLine?.stages;
  }

  get difficulty(): number {
    return clamp(this.cameraY / this.rules.course.finalHeight, 0, 1);
  }

  get hearts(): number {
    return Math.min(...this.hoppers.map((hopper) => hopper.hearts));
  }

  /** The highest hopper. */
  get leader(): Hopper {
    return this.hoppers.reduce(higher);
  }

  hopperOf(player: number): Hopper {
    const hopper = this.hoppers.find((one) => one.player === player);
    if (!hopper) throw new RangeError(`The mode ${this.mode} has no player ${player}.`);
    return hopper;
  }

  step(...commands: Command[]): readonly ClimbEvent[] {
    if (isOver(this)) return [];
    const { events } = this;
    const earlier = events.length;
    this.tick++;
    this.previousCameraY = this.cameraY;

    this.wind = nextWind(this.wind, this.chapter, this.tick, this.rules.maxWindChange);
    tickParts(this);
    for (const hopper of this.hoppers) {
      const command = quantise(commands[hopper.player] ?? {});
      this.move(hopper, command);
      this.follow(hopper);
      this.shoot(hopper, command, events);
    }
    for (const bullet of this.bullets) {
      bullet.beginTick();
      moveBullet(bullet, this, this.cameraY, events);
    }

    this.returningSteps.bringBack(this);
    lateTickParts(this);
    this.returningSteps.noteLost(this.platforms);
    for (const hopper of this.hoppers) rescue(this, hopper);
    if (events.length > earlier) for (const event of events.slice(earlier)) this.settle(event);
    this.starsCaught += this.itinerary.follow(this);
    this.endIfBeaten(events);
    this.endIfFinished(events);
    freeBelow(this, this.cameraY, this.finale?.boss);
    freeGone(this.attacks);
    freeGone(this.bullets);
    this.layCourse();
    return this.takeEvents();
  }

  snapshot(): Snapshot {
    const { mode, tick, state, score, hearts, cameraY } = this;
    const entities = [...this.hoppers, ...partsOf(this), ...this.attacks, ...this.bullets];
    return { mode, tick, state, score, hearts, cameraY, entities: entities.map((entity) => entity.toView()) };
  }

  clone(): this {
    return cloneState(this);
  }

  /** A clone without the other players or a finish line, for a bot to try out moves in. */
  cloneAlone(player: number): this {
    const copy = this.clone();
    copy.hoppers = [copy.hopperOf(player)];
    copy.finishLine = undefined;
    return copy;
  }

  shapes(): Shape[] {
    const boxes = [...this.bullets, ...this.attacks.filter(({ isLive }) => isLive)].map((box) =>
      body(box, box),
    );
    return [...this.hoppers.flatMap(hopperShapes), ...worldShapes(this), ...boxes];
  }

  /** Play takes the odd ids, so that it never changes the course's even ones. */
  nextId(): number {
    return 2 * this.spawned++ + 1;
  }

  emit(event: ClimbEvent): void {
    this.events.push(event);
  }

  report({ id, x, y }: Entity, event: PartEvent): void {
    this.emit({ ...event, player: this.leader.player, id, x, y });
  }

  spawn(rules: MonsterRules, { x, y }: Vec): Monster {
    const monster = new Monster(this.nextId(), rules, x, y - rules.height / 2);
    this.monsters.push(monster);
    return monster;
  }

  attack(rules: AttackRules, at: Vec, velocity = ZERO): Attack {
    const attack = new Attack(this.nextId(), rules, at, velocity);
    this.attacks.push(attack);
    if (rules.warningTicks > 0) this.report(attack, { type: 'attack-warned', variant: rules.variant });
    return attack;
  }

  burst(platform: Platform, ticks: number): void {
    if (platform.gone) return;
    platform.gone = true;
    freeGone(this.platforms);
    this.returningSteps.expect(platform, ticks);
    this.report(platform, { type: 'platform-burst' });
  }

  hurt(hopper: Hopper, source: HurtSource, cause: HurtCause): boolean {
    return hurt({ world: this, hopper, events: this.events }, source, cause);
  }

  // The methods from here to `holdStill` are for a mode that holds a climb inside it.

  /** The events since they were last taken. `step` takes its own. */
  takeEvents(): readonly ClimbEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** Lays the course up to `height` and `pattern` on top. Returns the top edge of the pattern's last step. */
  layPatternAbove(height: number, pattern: Pattern): number {
    this.course.layUpTo(height, this.tick);
    return this.course.append(pattern, this.tick);
  }

  /** The camera follows the hopper no higher than `height`. Infinity frees it. */
  limitCamera(height: number): void {
    this.cameraLimit = height;
  }

  /** Moves the camera toward its limit, by `step` pixels at most. */
  panToLimit(step: number): void {
    this.cameraY = approach(this.cameraY, this.cameraLimit, step);
  }

  /** For a tick in which the climb is not stepped, so that nothing is drawn as moving. */
  holdStill(): void {
    for (const entity of [...this.hoppers, ...partsOf(this), ...this.attacks]) entity.beginTick();
    this.previousCameraY = this.cameraY;
  }

  private move(hopper: Hopper, { steer = 0, use = false }: Command): void {
    const { motion = hopper.rules, theme, guest } = chapterAt(this.chapters, hopper.y);
    hopper.beginTick();
    hopper.motion = motion;
    theme?.rule.tick?.(hopper, this);
    guest?.rule.tick?.(hopper, this);
    pressDive(this, hopper, use);
    const wasDiving = hopper.isDiving;
    moveHopper(this, hopper, steer, this.events, this.wind);
    if (wasDiving && hopper.state === 'rising') bounceFromDive(this, hopper);
    drainMeter(this, hopper);
    this.starsCaught += takeStars(this, hopper);
  }

  /** What follows from an event of this tick. */
  private settle(event: ClimbEvent): void {
    const hopper = this.hopperOf(event.player);
    if (event.type === 'landed') {
      this.landings++;
      this.platforms.find(({ id }) => id === event.id)?.notify('landedOn', hopper, this);
    }
    if (event.type === 'monster-killed')
      this.monsters.find(({ id }) => id === event.id)?.notify('killed', hopper, this);
    if (event.type === 'hurt' && this.finale) this.finale.isUnhurt = false;
    settle(this, hopper, event);
  }

  private follow({ y }: Hopper): void {
    this.cameraY = Math.max(this.cameraY, Math.min(y - this.rules.cameraLine, this.cameraLimit));
    this.score = Math.max(this.score, Math.floor(y - this.startY));
  }

  private shoot(hopper: Hopper, command: Command, events: ClimbEvent[]): void {
    if (hopper.reloadTicksLeft > 0) hopper.reloadTicksLeft--;
    const { bullet } = this.rules;
    if (!bullet || !command.fire || hopper.reloadTicksLeft > 0 || hopper.shots === 0) return;
    hopper.shots--;
    const { player, x, y } = hopper;
    const aim = normalise(command.aim ?? UP);
    hopper.reloadTicksLeft = bullet.reloadTicks;
    this.bullets.push(new Bullet(this.nextId(), player, bullet, hopper, aim));
    events.push({ type: 'shot', player, aim, x, y });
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

  private endIfFinished(events: readonly ClimbEvent[]): void {
    const { finishLine } = this;
    if (!finishLine || isOver(this)) return;
    finishLine.follow(this, events, this.starsCaught);
    if (!finishLine.points) return;
    this.score = finishLine.points.height + finishLine.bonus;
    this.state = 'won';
  }

  private layCourse(): void {
    this.course.layUpTo(this.cameraY + PAGE_HEIGHT + this.rules.course.lookahead, this.tick);
  }
}
