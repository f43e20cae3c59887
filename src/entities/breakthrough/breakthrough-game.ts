import { cloneState } from '../../engine/sim/clone.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import { quantise, type Command } from '../../engine/sim/command.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../engine/sim/game.ts';
import { Random } from '../../engine/sim/random.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Ball, Brick, Drop } from '../balls/index.ts';
import { body, ClimbGame, type Hopper, type HurtCause, type HurtSource } from '../climb/index.ts';
import type { Arena } from './arena.ts';
import { ArenaField } from './field/arena-field.ts';
import { shoot } from './field/shots.ts';
import { ArenaBuilder } from './arena-builder.ts';
import type { BreakthroughEvent } from './events.ts';
import { Ink } from './ink.ts';
import type { PerkName } from './kinds.ts';
import { advancePhase } from './phases.ts';
import { PerkDeck } from './perks/perk-deck.ts';
import { grant, Kit } from './perks/kit.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from './world.ts';

/** A climb, sealed by walls. The top of `events.ts` describes the loop. */
export class BreakthroughGame implements Game<BreakthroughEvent>, BreakthroughWorld {
  /** The hopper, the course and the camera. Its `tick` stands still while a perk is chosen. */
  readonly climb: ClimbGame;
  readonly hopper: Hopper;
  readonly random: Random;
  /** `field.waiting` has the balls that are about to return. */
  readonly field: ArenaField;
  readonly ink: Ink;
  readonly kit: Kit;
  /** The one that the hopper is in, or else the next. */
  arena: Arena;
  /** Empty unless the state is 'choosing'. */
  offer: readonly PerkName[] = [];
  tick = 0;
  private points = 0;
  private readonly arenaBuilder: ArenaBuilder;
  private readonly perkDeck: PerkDeck;
  private events: BreakthroughEvent[] = [];

  constructor(
    readonly rules: BreakthroughRules,
    readonly seed: number,
    /** The number of the wall that it begins with. */
    firstWall = 1,
  ) {
    this.climb = new ClimbGame(rules.climb, seed);
    this.hopper = this.climb.leader;
    this.random = new Random(~seed);
    this.field = new ArenaField(this);
    this.ink = new Ink(this.climb.nextId(), this);
    this.kit = new Kit(rules.kit);
    this.perkDeck = new PerkDeck(rules, seed);
    this.arenaBuilder = new ArenaBuilder(rules, this.climb, this.field);
    this.arena = this.layArena(firstWall, 0);
  }

  get mode(): string {
    return this.rules.mode;
  }

  get state(): GameState {
    return this.offer.length > 0 ? 'choosing' : this.climb.state;
  }

  /** The height climbed, and the points won at walls. */
  get score(): number {
    return this.climb.score + this.points;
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
    const views = [...this.balls, ...this.bricks, ...this.drops].map((entity) => entity.toView());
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
    const drops = this.drops.map((drop) => body(drop, drop));
    return [...this.climb.shapes(), ...bodies, ...this.arena.barrier.bodies, ...drops];
  }

  nextId(): number {
    return this.climb.nextId();
  }

  hurt(source: HurtSource, cause: HurtCause): void {
    this.climb.hurt(this.hopper, source, cause);
    this.events.push(...this.climb.takeEvents());
  }

  emit(event: BreakthroughEvent): void {
    this.events.push(event);
  }

  addPoints(points: number, { x, y }: Vec): void {
    this.points += points;
    this.emit({ type: 'scored', points, x, y });
  }

  /** For a game that begins at a later wall: a random perk for each wall that was skipped. */
  grantSkippedPerks(): void {
    for (let wall = 1; wall < this.arena.number; wall++)
      for (const name of this.perkDeck.deal(1, this.perks)) grant(this, name);
  }

  private play(command: Command): void {
    const { climb, arena, kit, hopper } = this;
    this.ink.touch();
    const events = climb.step(arena.phase === 'leaving' ? {} : command);
    this.events.push(...events);
    if (isOver(climb)) return;
    advancePhase(this);
    this.ink.rise();
    if (arena.phase === 'ahead') shoot(this, command);
    if (arena.phase === 'fighting') {
      kit.effects.tick(this);
      const hasLanded = events.some(({ type }) => type === 'landed');
      if (hasLanded) for (const own of kit.effects.running) own.effect.landed?.(this, own);
    }
    this.field.play();
    if (arena.phase === 'cleared' && hopper.state === 'falling') this.offerPerks();
  }

  private offerPerks(): void {
    const { x, y } = this.hopper;
    this.offer = this.perkDeck.deal(this.rules.offerSize, this.perks);
    if (this.offer.length > 0) this.emit({ type: 'perks-offered', names: this.offer, x, y });
    else this.moveOn();
  }

  private choose({ choose }: Command): void {
    const { climb, hopper, ink } = this;
    climb.holdStill();
    ink.previousY = ink.y;

    const name = choose === undefined ? undefined : this.offer[choose];
    if (!name) return;
    this.offer = [];
    grant(this, name);
    this.emit({ type: 'perk-chosen', name, x: hopper.x, y: hopper.y });
    this.moveOn();
  }

  private moveOn(): void {
    this.arena = this.layArena(this.arena.number + 1, this.arena.roofY);
  }

  private layArena(number: number, from: number): Arena {
    const arena = this.arenaBuilder.lay(number, from);
    this.climb.limitCamera(arena.cameraY);
    return arena;
  }
}
