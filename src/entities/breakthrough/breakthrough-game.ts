import { cloneState } from '../../engine/sim/clone.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import { quantise, type Command } from '../../engine/sim/command.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../engine/sim/game.ts';
import { Random } from '../../engine/sim/random.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Ball, Brick, Drop, Star } from '../balls/index.ts';
import { body, ClimbGame, type Hopper, type Platform } from '../climb/index.ts';
import type { ClimbEvent, GameOverCause, HurtCause, HurtSource } from '../climb/index.ts';
import { goldOfWalls } from '../daily/medals.ts';
import { Stages } from '../daily/stages.ts';
import type { Arena } from './arena.ts';
import { Threats } from './attacks/threats.ts';
import { ArenaField } from './field/arena-field.ts';
import { shoot } from './field/shots.ts';
import type { BreakthroughEvent } from './events.ts';
import { Ink } from './ink.ts';
import type { GuardianName, KitName, PerkName } from './kinds.ts';
import { Combo } from './loop/combo.ts';
import { Dive } from './loop/dive.ts';
import { StarField } from './loop/star-field.ts';
import type { Menu } from './notebook/menu.ts';
import { Menus } from './notebook/menus.ts';
import { Route, type Fork } from './notebook/route.ts';
import { equip, type RunOptions } from './notebook/start.ts';
import { advancePhase } from './phases.ts';
import { PerkDeck } from './perks/perk-deck.ts';
import { grant, Kit } from './perks/kit.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from './world.ts';

/** A climb, sealed by walls. The top of `events.ts` describes the loop. */
export class BreakthroughGame implements Game<BreakthroughEvent>, BreakthroughWorld {
  /** The hopper, the course and the camera. Its `tick` stands still while a menu is open. */
  readonly climb: ClimbGame;
  readonly hopper: Hopper;
  readonly random: Random;
  /** `field.waiting` has the balls that are about to return. */
  readonly field: ArenaField;
  readonly ink: Ink;
  readonly kit: Kit;
  readonly starField: StarField;
  readonly combo: Combo;
  readonly dive: Dive;
  readonly threats: Threats;
  readonly year: number;
  readonly kitName: KitName;
  readonly guardiansBeaten: GuardianName[] = [];
  /** Only a Daily has them. */
  readonly stages: Stages | undefined;
  tick = 0;
  private points = 0;
  private readonly route: Route;
  private readonly menus: Menus;
  private readonly perkDeck: PerkDeck;
  private events: BreakthroughEvent[] = [];

  constructor(
    readonly rules: BreakthroughRules,
    readonly seed: number,
    /** The number of the wall that it begins with. */
    firstWall = 1,
    { year = 1, kit = 'pencil-case', unlocked = Infinity }: RunOptions = {},
  ) {
    this.stages = rules.twist && new Stages(goldOfWalls(rules.twist));
    this.year = year;
    this.kitName = kit;
    this.climb = new ClimbGame(rules.climb, seed);
    this.hopper = this.climb.leader;
    this.random = new Random(~seed);
    this.field = new ArenaField(this);
    this.ink = new Ink(this.climb.nextId(), this);
    this.kit = new Kit(rules.kit);
    this.starField = new StarField(this);
    this.combo = new Combo(this);
    this.dive = new Dive(this);
    this.threats = new Threats(this);
    this.perkDeck = new PerkDeck(rules, seed, unlocked);
    equip(this, year, kit);
    this.route = new Route(this, firstWall);
    this.menus = new Menus(this, this.perkDeck, this.route, year);
  }

  get mode(): string {
    return this.rules.mode;
  }

  get state(): GameState {
    if (this.menus.isFinished) return 'won';
    return this.menu ? 'choosing' : this.climb.state;
  }

  /** The one that the hopper is in, or else the next. */
  get arena(): Arena {
    return this.route.arena;
  }

  /** On the climb, until the hopper has taken a side. */
  get fork(): Fork | undefined {
    return this.route.fork;
  }

  /** Defined while the state is 'choosing'. */
  get menu(): Menu | undefined {
    return this.menus.current;
  }

  /** The perks of a perks menu. Empty at any other time. */
  get offer(): readonly PerkName[] {
    const { menu } = this;
    return menu?.kind === 'perks' ? menu.options.map(({ name }) => name) : [];
  }

  /** It stays true in endless play. */
  get hasWon(): boolean {
    return this.menus.hasWon;
  }

  /** What took the last heart. Null until then, and after a win. */
  get endedBy(): GameOverCause | null {
    return this.state === 'lost' ? (this.hopper.beatenBy ?? 'fell') : null;
  }

  get multiplier(): number {
    return this.combo.multiplier;
  }

  get bestMultiplier(): number {
    return this.combo.best;
  }

  get stars(): readonly Star[] {
    return this.starField.stars;
  }

  get starsCaught(): number {
    return this.starField.caught;
  }

  get purse(): number {
    return this.starField.purse;
  }

  get floor(): readonly Platform[] {
    return this.climb.platforms.filter(({ top }) => top === this.arena.floorY);
  }

  get score(): number {
    return Math.floor(this.climb.score * this.rules.points.height) + this.points;
  }

  get hearts(): number {
    return this.hopper.hearts;
  }

  get cameraY(): number {
    return this.climb.cameraY;
  }

  get previousCameraY(): number {
    return this.climb.previousCameraY;
  }

  get wallsCleared(): number {
    return this.arena.number - (this.arena.phase === 'cleared' ? 0 : 1);
  }

  /** Shots on the climb, and the arena's balls. */
  get balls(): readonly Ball[] {
    return this.field.balls;
  }

  get drops(): readonly Drop[] {
    return this.field.drops;
  }

  /** A guardian's too, with its weak spot. */
  get bricks(): readonly Brick[] {
    return this.arena.barrier.bricks;
  }

  /** In the order chosen, with repeats. */
  get perks(): readonly PerkName[] {
    return this.kit.perks;
  }

  step(...[command = {}]: Command[]): readonly BreakthroughEvent[] {
    this.events = [];
    if (isOver(this)) return this.events;
    this.tick++;
    if (this.state === 'choosing') this.choose(quantise(command));
    else this.play(quantise(command));
    return this.events;
  }

  snapshot(): Snapshot {
    const { mode, tick, state, score, hearts, cameraY, ink } = this;
    const inArena = [...this.balls, ...this.bricks, ...this.drops, ...this.stars, ...this.threats.all];
    const views = inArena.map((entity) => entity.toView());
    const flood = { x: PAGE_WIDTH / 2, y: ink.y - PAGE_HEIGHT / 2, width: PAGE_WIDTH, height: PAGE_HEIGHT };
    const entities = [
      ...this.climb.snapshot().entities,
      ...views,
      { id: ink.id, kind: 'ink', variant: 'normal', ...flood },
    ];
    return { mode, tick, state, score, hearts, cameraY, entities };
  }

  clone(): this {
    return cloneState(this);
  }

  shapes(): Shape[] {
    const bodies = [...this.balls, ...this.bricks].map(({ shape }) => shape);
    const boxes = [...this.drops, ...this.threats.all.filter(({ isLaunched }) => isLaunched)].map((one) =>
      body(one, one),
    );
    return [...this.climb.shapes(), ...bodies, ...this.arena.barrier.bodies, ...boxes];
  }

  nextId(): number {
    return this.climb.nextId();
  }

  hurt(source: HurtSource, cause: HurtCause): void {
    if (this.hopper.isUntouchable || this.kit.spares(this, cause)) return;
    this.climb.hurt(this.hopper, source, cause);
    this.passOn(this.climb.takeEvents());
  }

  burst(platform: Platform, ticks: number): void {
    this.climb.burst(platform, ticks);
    this.passOn(this.climb.takeEvents());
  }

  emit(event: BreakthroughEvent): void {
    this.events.push(event);
    this.stages?.see(event);
    if (event.type === 'guardian-beaten') this.guardiansBeaten.push(event.name);
  }

  addPoints(points: number, { x, y }: Vec): void {
    if (points === 0) return;
    this.points += points;
    this.emit({ type: 'scored', points, x, y });
  }

  /** For a game that begins at a later wall: a random perk for each wall that was skipped. */
  grantSkippedPerks(): void {
    for (let wall = 1; wall < this.arena.number; wall++)
      for (const name of this.perkDeck.deal(1, this.perks)) grant(this, name);
  }

  private play(command: Command): void {
    const { climb, kit } = this;
    this.ink.touch();
    this.dive.press(command.use === true);
    const events = climb.step(this.arena.phase === 'leaving' ? {} : command);
    this.passOn(events);
    if (isOver(climb)) return;
    const hasLanded = events.some(({ type }) => type === 'landed');
    this.dive.follow(events);
    this.route.follow();
    advancePhase(this);
    this.ink.rise();
    if (this.arena.phase === 'ahead') {
      shoot(this, command);
      kit.notify('climbTick', this);
    }
    if (this.arena.phase === 'fighting') {
      kit.tick(this);
      if (hasLanded) kit.notify('landed', this);
    }
    this.threats.play();
    this.field.play();
    this.starField.play();
    if (!this.hopper.beatenBy) this.menus.openDue(hasLanded);
  }

  private passOn(events: readonly ClimbEvent[]): void {
    for (const event of events) {
      this.emit(event);
      if (event.type === 'monster-killed' && event.by === 'stomp') this.combo.stomp();
      if (event.type === 'hurt') this.combo.loseHeart();
    }
  }

  private choose({ choose }: Command): void {
    this.climb.holdStill();
    this.ink.previousY = this.ink.y;
    for (const ball of this.balls) ball.beginTick();
    for (const star of this.stars) star.beginTick();
    if (choose !== undefined) this.menus.choose(choose);
  }
}
