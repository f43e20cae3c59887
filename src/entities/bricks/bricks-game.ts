import { cloneState, deepFreeze } from '../../engine/sim/clone.ts';
import { rect, type Shape } from '../../engine/sim/collision/core.ts';
import { quantise, type Command } from '../../engine/sim/command.ts';
import type { Entity } from '../../engine/sim/entity.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../engine/sim/game.ts';
import { Refusal } from '../../engine/sim/problem.ts';
import { Random } from '../../engine/sim/random.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Ball } from '../balls/ball.ts';
import type { Bullet } from './bullet.ts';
import type { Drop } from '../balls/drop.ts';
import { timersOf, type EffectTimer } from './effects/timers.ts';
import type { BricksEvent } from './events.ts';
import type { BricksState } from './field.ts';
import type { Help } from './help/help.ts';
import { hasGoal, versionOf, type Level } from './levels/level.ts';
import { problem } from './levels/problem.ts';
import { Doorway } from './machinery/doors.ts';
import { Paddle } from './paddle.ts';
import { Playfield } from './playfield.ts';
import type { BricksRules } from './rules/bricks-rules.ts';
import type { Brick } from '../balls/wall/brick.ts';

/** What a player brings from the levels before. */
export interface Carried {
  readonly hearts: number;
  readonly score: number;
}

/** Levels played in order, on one stock of lives. */
export class BricksGame implements Game<BricksEvent>, BricksState {
  readonly cameraY = 0;
  readonly levels: readonly Level[];
  readonly random: Random;
  readonly paddle: Paddle;
  tick = 0;
  state: GameState = 'playing';
  score: number;
  hearts: number;
  level: Level;
  levelIndex = 0;
  /** A new one for each level. */
  field: Playfield;
  livesLost = 0;
  starsCaught = 0;
  /** Ticks with a ball in flight. */
  playTicks = 0;
  private spawned = 0;
  private events: BricksEvent[] = [];

  constructor(
    readonly rules: BricksRules,
    readonly seed: number,
    levels: readonly Level[],
    carried: Carried = { hearts: rules.hearts, score: 0 },
  ) {
    // A frozen copy: clones share it, and the caller's own levels are left as they were.
    this.levels = deepFreeze(cloneState(levels));
    const [first] = this.levels;
    if (!first) throw new RangeError('A game of Bricks needs at least one level.');
    if (levels.some((level) => versionOf(level) > rules.version))
      throw new Refusal(problem('level.newer-rules'));
    ({ hearts: this.hearts, score: this.score } = carried);
    this.random = new Random(seed);
    this.paddle = new Paddle(this.nextId(), rules.paddle);
    this.level = first;
    this.field = new Playfield(this, first);
  }

  get mode(): string {
    return this.rules.mode;
  }

  get balls(): readonly Ball[] {
    return this.field.balls;
  }

  get bricks(): readonly Brick[] {
    return this.field.wall.grid.bricks;
  }

  /** How many must still break. */
  get bricksLeft(): number {
    return this.field.wall.grid.remaining;
  }

  get drops(): readonly Drop[] {
    return this.field.drops;
  }

  get bullets(): readonly Bullet[] {
    return this.field.bullets;
  }

  get obstacles(): readonly Shape[] {
    return this.field.obstacles;
  }

  get help(): Help {
    return this.field.help;
  }

  get hasSplit(): boolean {
    return this.paddle.hasSplit;
  }

  /** Built on each call. */
  get runningEffects(): EffectTimer[] {
    return timersOf(this.field);
  }

  step(...[command = {}]: Command[]): readonly BricksEvent[] {
    this.events = [];
    if (isOver(this)) return this.events;
    this.tick++;
    if (this.field.play(quantise(command))) this.playTicks++;
    if (this.field.isCleared) this.finishLevel();
    else if (this.balls.length === 0 && !this.field.pace?.isClosing) this.loseLife();
    return this.events;
  }

  snapshot(): Snapshot {
    const { mode, tick, state, score, hearts, cameraY } = this;
    const entities: Entity[] = [this.paddle, ...this.balls, ...this.bricks, ...this.drops, ...this.bullets];
    entities.push(...(this.field.machinery?.entities ?? []));
    entities.push(...(this.field.fight?.entities ?? []));
    entities.push(...(this.field.pace?.entities ?? []));
    return { mode, tick, state, score, hearts, cameraY, entities: entities.map((entity) => entity.toView()) };
  }

  clone(): this {
    return cloneState(this);
  }

  shapes(): Shape[] {
    const box = ({ left, bottom, width, height }: Entity): Shape =>
      rect({ x: left, y: bottom }, { x: width, y: height });
    const solids = this.field.solids.filter((solid) => !(solid instanceof Doorway && solid.isOpen));
    const bodies = [
      ...solids,
      ...this.balls,
      ...this.bricks,
      ...(this.field.fight?.guardian.bricks ?? []),
    ].map(({ shape }) => shape);
    return [...bodies, ...[...this.drops, ...this.bullets].map(box)];
  }

  nextId(): number {
    return this.spawned++;
  }

  emit(event: BricksEvent): void {
    this.events.push(event);
  }

  addPoints(points: number, { x, y }: Vec): void {
    this.score += points;
    this.emit({ type: 'scored', points, x, y });
  }

  private finishLevel(): void {
    const { x, y } = this.paddle;
    const isEarned = hasGoal(this.level);
    if (isEarned) this.hearts += this.rules.heartsPerLevel;
    this.emit({ type: isEarned ? 'level-cleared' : 'level-passed', index: this.levelIndex, x, y });
    const next = this.levels[this.levelIndex + 1];
    if (!next) {
      this.state = 'won';
      return;
    }
    this.level = next;
    this.field = new Playfield(this, next);
    this.emit({ type: 'level-started', index: ++this.levelIndex, x, y });
  }

  private loseLife(): void {
    const { x, y } = this.paddle;
    this.livesLost++;
    this.emit({ type: 'hurt', x, y });
    if (--this.hearts > 0) this.field.newRally();
    else {
      this.state = 'lost';
      this.emit({ type: 'game-over', x, y });
    }
  }
}
