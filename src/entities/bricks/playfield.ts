// One level in play: its balls, bricks, drops and effects. Lives and the order of levels are the game's.
import { overlaps, type Bounds, type Rect, type Shape } from '../../engine/sim/collision/index.ts';
import type { Command } from '../../engine/sim/command.ts';
import { Effects } from '../../engine/sim/effects.ts';
import { freeGone } from '../../engine/sim/entity.ts';
import type { Random } from '../../engine/sim/random.ts';
import { perTick } from '../../engine/sim/units.ts';
import { UP, type Vec } from '../../engine/sim/vec.ts';
import type { Solid } from '../balls/ball-world.ts';
import { Ball, SKIN } from '../balls/ball.ts';
import { fly, returnBall } from '../balls/flight.ts';
import type { Bullet } from './bullet.ts';
import { Drop } from '../balls/drop.ts';
import { BUMPED } from './effects/ball/boost.ts';
import { HELD } from './effects/ball/held.ts';
import { EFFECTS } from './rules/v1/effects.ts';
import type { BricksEvent } from './events.ts';
import { carriersOf, type Field, type FieldEffect, type BricksState, type Worth } from './field.ts';
import { Help } from './help/help.ts';
import { Routes } from './help/routes.ts';
import type { DropKind, EffectName } from '../balls/kinds.ts';
import { ballRadius, layBricks, layObstacles, WALLS } from './layout.ts';
import type { Level } from './levels/level.ts';
import type { Paddle } from './paddle.ts';
import type { BricksRules } from './rules/v1/bricks.ts';
import { BrickWall, type StrikeResult, type WallWorld } from '../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../balls/wall/brick.ts';

/** A new ball sits this far from the paddle's middle, in shares of its width, so that it leaves at a slant. */
const SERVE_OFFSET = { least: 0.08, most: 0.2 };

export class Playfield implements Field, WallWorld {
  readonly rules: BricksRules;
  readonly random: Random;
  readonly paddle: Paddle;
  readonly balls: Ball[] = [];
  readonly drops: Drop[] = [];
  readonly bullets: Bullet[] = [];
  readonly effects: Effects<Field, Field, FieldEffect> = new Effects(this);
  readonly obstacles: readonly Shape[];
  readonly wall: BrickWall;
  readonly help: Help;
  solids: readonly Solid[];
  private readonly fixtures: readonly Solid[];
  private ballSpeed = 0;

  constructor(
    readonly game: BricksState,
    level: Level,
  ) {
    ({ rules: this.rules, random: this.random, paddle: this.paddle } = game);
    const grid = layBricks(level, () => game.nextId());
    this.obstacles = layObstacles(level);
    this.wall = new BrickWall(grid, this);
    this.help = new Help(this, grid, new Routes(grid, this.obstacles));
    const obstacles = this.obstacles.map((shape): Solid => ({ surface: 'obstacle', shape }));
    this.solids = this.fixtures = [...WALLS, ...obstacles, this.paddle];
    this.newRally();
  }

  get tick(): number {
    return this.game.tick;
  }

  /** Sweeps away every effect and all that falls or flies, and puts one ball on the paddle. */
  newRally(): void {
    for (const { effects } of carriersOf(this)) effects.end(this);
    this.balls.length = this.drops.length = this.bullets.length = 0;
    this.ballSpeed = this.rules.ball.serveSpeed;
    this.addBall()?.effects.apply(HELD, this);
  }

  /** Gives whether any ball was in flight. */
  play(command: Command): boolean {
    const { paddle, balls, drops, bullets } = this;
    paddle.move(command);
    if (paddle.bumpTicks === 1) this.emit({ type: 'bumped', x: paddle.x, y: paddle.y });
    paddle.effects.tick(this);
    for (const drop of drops) drop.fall();
    this.effects.tick(this);
    this.solids = [...this.fixtures, ...this.effects.running.flatMap(({ effect }) => effect.solid ?? [])];

    if (command.use) this.useSplit();
    for (const ball of [...balls]) this.moveBall(ball, command);
    for (const bullet of bullets) bullet.fly(this);
    for (const drop of drops) {
      if (drop.meets(paddle)) this.collect(drop);
      drop.gone ||= drop.top < 0;
    }
    this.wall.tick();
    [balls, drops, bullets].forEach(freeGone);

    const flying = balls.filter((ball) => !ball.held);
    if (flying.length === 0) return false;
    this.help.tick(flying);
    this.ballSpeed = Math.min(this.ballSpeed + perTick(this.rules.ball.speedGain), this.rules.ball.topSpeed);
    return true;
  }

  nextId(): number {
    return this.game.nextId();
  }

  emit(event: BricksEvent): void {
    this.game.emit(event);
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    return this.wall.grid.within(bounds);
  }

  strike(brick: Brick, blow: Blow): void {
    this.wall.strike(brick, blow);
  }

  explode(brick: Brick): void {
    this.wall.explode(brick);
  }

  hasRoomFor(shape: Rect): boolean {
    const isClearOf = (other: Shape): boolean => !overlaps(other, shape);
    return this.balls.every((ball) => isClearOf(ball.shape)) && this.obstacles.every(isClearOf);
  }

  brickStruck(brick: Brick, blow: Blow, result: StrikeResult): void {
    this.help.notice(brick, blow, result);
    if (result !== 'resisted') this.addPoints(this.rules.hitPoints * (blow.ball?.chain ?? 1), brick);
    if (blow.ball && brick.placed.effect) this.give(brick.placed.effect, blow.ball);
    const variant = result === 'broken' && (brick.placed.drop ?? this.spareDrop());
    if (!variant) return;
    const drop = new Drop(this.nextId(), variant, brick, this.rules.drop);
    this.drops.push(drop);
    this.emit({ type: 'drop-fell', id: drop.id, variant, x: drop.x, y: drop.y });
  }

  ballReturned(ball: Ball): void {
    const { paddle } = this;
    ball.chain = 0;
    if (paddle.bumping) ball.effects.apply(BUMPED, this);
    this.emit({ type: 'paddle-hit', id: ball.id, bumped: paddle.bumping, x: ball.x, y: ball.y });
    for (const { effect } of paddle.effects.running) effect.hitBall?.(paddle, this, ball);
  }

  addPoints(points: number, { x, y }: Vec): void {
    this.game.score += points;
    this.emit({ type: 'scored', points, x, y });
  }

  addBall(): Ball | undefined {
    const { paddle, random, rules } = this;
    if (this.balls.length >= rules.ball.maxCount) return undefined;
    const radius = ballRadius(rules.ball, this.wall.grid.cell);
    const offset = random.between(SERVE_OFFSET.least, SERVE_OFFSET.most) * (random.chance(0.5) ? 1 : -1);
    const start = { x: paddle.x + offset * paddle.width, y: paddle.top + radius + SKIN };
    const ball = new Ball(this.nextId(), start, radius, this.ballSpeed);
    ball.direction = paddle.aimFor(ball);
    this.balls.push(ball);
    return ball;
  }

  give(name: EffectName, ball?: Ball): void {
    const row = EFFECTS[name];
    const { x, y } = ball ?? this.paddle;
    this.emit({ type: 'effect-applied', name, x, y });
    if ('field' in row) this.effects.apply(row.field, this);
    else if ('paddle' in row) this.paddle.effects.apply(row.paddle, this);
    else for (const { effects } of ball ? [ball] : this.balls) effects.apply(row.ball, this);
  }

  collect(drop: Drop): void {
    if (drop.gone) return;
    const { id, variant, x, y } = drop;
    drop.gone = true;
    this.emit({ type: 'drop-caught', id, variant, x, y });
    this.give(variant);
  }

  worthOf(name: EffectName): Worth {
    return EFFECTS[name].worth;
  }

  private moveBall(ball: Ball, { fire }: Command): void {
    const wasHeld = ball.held;
    ball.beginTick();
    ball.baseSpeed = this.ballSpeed;
    ball.effects.tick(this);
    if (fire) ball.effects.end(this, ({ holds }) => holds === true);
    if (ball.held) return;
    if (wasHeld) {
      ball.direction = this.paddle.aimFor(ball);
      this.emit({ type: 'served', id: ball.id, x: ball.x, y: ball.y });
    }

    const side = this.paddle.shove(ball);
    if (side === 'above' && ball.direction.y < 0) returnBall(ball, this, UP, this.paddle.aimFor(ball));
    if (side === 'below') ball.direction = { x: ball.direction.x, y: -Math.abs(ball.direction.y) };
    fly(ball, this);
    if (ball.top >= 0) return;
    ball.gone = true;
    this.emit({ type: 'ball-lost', id: ball.id, x: ball.x, y: ball.y });
  }

  private useSplit(): void {
    if (!this.paddle.hasSplit) return;
    const room = this.rules.ball.maxCount - this.balls.length;
    for (const ball of this.balls.filter(({ held }) => !held).slice(0, room)) {
      this.paddle.hasSplit = false;
      this.balls.push(ball.split(this.nextId()));
      this.emit({ type: 'ball-split', id: ball.id, x: ball.x, y: ball.y });
    }
  }

  private spareDrop(): DropKind | undefined {
    if (this.random.chance(this.rules.drop.splitChance)) return 'split';
    return this.effects.running.flatMap(({ effect }) => effect.spareDrop?.(this) ?? [])[0];
  }
}
