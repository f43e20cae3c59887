import { overlaps, type Bounds, type Rect, type Shape } from '../../engine/sim/collision/core.ts';
import type { Command } from '../../engine/sim/command.ts';
import { Effects } from '../../engine/sim/effects.ts';
import { freeGone } from '../../engine/sim/entity.ts';
import { perTick } from '../../engine/sim/units.ts';
import { UP } from '../../engine/sim/vec.ts';
import type { BrickImpact } from '../balls/ball-effect.ts';
import { BallField, obstacleSolid } from '../balls/ball-field.ts';
import type { Hit, Solid } from '../balls/ball-world.ts';
import { SKIN, type Ball } from '../balls/ball.ts';
import { fly, returnBall } from '../balls/flight.ts';
import type { DropKind, EffectName } from '../balls/kinds.ts';
import { BrickWall, type StrikeResult } from '../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../balls/wall/brick.ts';
import type { Bullet } from './bullet.ts';
import { HELD } from './effects/held.ts';
import type { BricksEvent } from './events.ts';
import { carriersOf, type BricksState, type Field, type FieldEffect, type Worth } from './field.ts';
import { Fight } from './fight/fight.ts';
import { Help } from './help/help.ts';
import { Routes } from './help/routes.ts';
import { ballRadius, layBricks, layObstacles, WALLS } from './layout.ts';
import { moves } from './levels/devices.ts';
import { versionOf, type Level } from './levels/level.ts';
import { Machinery } from './machinery/machinery.ts';
import { Pace } from './pace/pace.ts';
import type { Paddle } from './paddle.ts';
import type { BricksRules } from './rules/bricks-rules.ts';

/** One level in play: its balls, bricks, drops and effects. The game keeps the lives and the score. */
export class Playfield extends BallField<BricksEvent> implements Field {
  readonly rules: BricksRules;
  readonly paddle: Paddle;
  readonly bullets: Bullet[] = [];
  readonly effects: Effects<Field, Field, FieldEffect> = new Effects(this);
  /** Those that keep still. */
  readonly obstacles: readonly Shape[];
  readonly machinery: Machinery | undefined;
  readonly wall: BrickWall;
  readonly help: Help;
  readonly pace: Pace | undefined;
  readonly fight: Fight | undefined;
  /** The solids that are there whatever effects run. */
  private readonly lastingSolids: readonly Solid[];
  private ballSpeed = 0;

  constructor(
    readonly game: BricksState,
    level: Level,
  ) {
    super(game);
    ({ rules: this.rules, paddle: this.paddle } = game);
    const grid = layBricks(level, () => game.nextId());
    this.obstacles = layObstacles(level).filter((_, index) => !moves(level.obstacles[index] ?? {}));
    const { machinery, fight } = this.rules;
    this.machinery =
      machinery && versionOf(level) > 1 ? new Machinery(this, machinery, level, grid) : undefined;
    this.wall = new BrickWall(grid, this);
    this.help = new Help(this, grid, new Routes(grid, this.obstacles, this.machinery?.mouths));
    this.solids = this.lastingSolids = [
      ...WALLS,
      ...this.obstacles.map(obstacleSolid),
      ...(this.machinery?.solids ?? []),
      this.paddle,
    ];
    this.pace = this.rules.pace && new Pace(this, this.rules.pace, level, grid);
    this.fight = fight && level.guardian && new Fight(this, fight, level.guardian, grid);
    this.newRally();
  }

  get isCleared(): boolean {
    return this.wall.grid.remaining === 0 && !this.fight?.isOn && !this.pace?.isClosing;
  }

  get tick(): number {
    return this.game.tick;
  }

  /** Ends every effect, removes all balls, drops and bullets, and puts one ball on the paddle. */
  newRally(): void {
    for (const { effects } of carriersOf(this)) effects.end(this);
    this.balls.length = this.drops.length = this.bullets.length = 0;
    this.fight?.calm();
    this.ballSpeed = this.rules.ball.serveSpeed;
    this.addBall()?.effects.apply(HELD, this);
  }

  /** Plays one tick, and returns whether any ball was in flight. */
  play(command: Command): boolean {
    const { paddle, balls, drops, bullets, effects } = this;
    paddle.move(command);
    if (paddle.bumpTicks === 1) this.emit({ type: 'bumped', x: paddle.x, y: paddle.y });
    paddle.effects.tick(this);
    for (const drop of drops) drop.fall();
    effects.tick(this);
    this.solids = [
      ...this.lastingSolids,
      ...(this.fight?.guardian.solids ?? []),
      ...effects.running.flatMap(({ effect }) => effect.solid ?? []),
    ];

    this.machinery?.tick(this.help.stage === 'pierce' || this.help.stage === 'lightning');
    this.fight?.tick();
    if (command.use) this.useSplit();
    for (const ball of [...balls]) this.moveBall(ball, command);
    for (const bullet of bullets) bullet.fly(this);
    this.catchDrops(0);
    this.wall.tick();
    [balls, drops, bullets].forEach(freeGone);

    const flying = balls.filter((ball) => !ball.held);
    this.pace?.tick(flying.length > 0);
    if (flying.length === 0 || this.pace?.isClosing) return false;
    if (this.fight) this.fight.press(flying);
    else this.help.tick(flying);
    this.ballSpeed = Math.min(this.ballSpeed + perTick(this.rules.ball.speedGain), this.rules.ball.topSpeed);
    return true;
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    const laid = this.wall.grid.within(bounds);
    return this.fight ? [...laid, ...this.fight.guardian.bricksWithin(bounds)] : laid;
  }

  hasRoomFor(shape: Rect): boolean {
    const isClearOf = (other: Shape): boolean => !overlaps(other, shape);
    if (this.machinery?.hasRoomFor(shape) === false) return false;
    return this.balls.every((ball) => isClearOf(ball.shape)) && this.obstacles.every(isClearOf);
  }

  brickStruck(brick: Brick, blow: Blow, result: StrikeResult): void {
    this.help.notice(brick, blow, result);
    if (result !== 'resisted') this.scoreHit(brick, blow);
    if (blow.ball && brick.placed.effect) this.give(brick.placed.effect, blow.ball);
    const drop = result === 'broken' && (brick.placed.drop ?? this.spareDrop());
    if (drop) this.releaseDrop(drop, brick);
    if (drop) this.pace?.gifts.dropFell(drop);
    this.fight?.brickStruck(brick, blow, result);
    this.pace?.brickStruck(brick, blow, result);
  }

  ballMet(ball: Ball, hit: Hit): void {
    this.machinery?.ballMet(ball, hit);
  }

  strengthen(ball: Ball, impact: BrickImpact): void {
    this.pace?.heat.strengthen(ball, impact);
  }

  ballReturned(ball: Ball): void {
    const { paddle } = this;
    this.pace?.heat.ballReturned(ball, paddle.bumping);
    ball.chain = 0;
    if (paddle.bumping) ball.effects.apply(this.rules.paddle.bumpEffect, this);
    this.emit({ type: 'paddle-hit', id: ball.id, bumped: paddle.bumping, x: ball.x, y: ball.y });
    for (const { effect } of paddle.effects.running) effect.hitBall?.(paddle, this, ball);
  }

  addBall(): Ball | undefined {
    if (this.isFull) return undefined;
    const { paddle, random, rules } = this;
    const radius = ballRadius(rules.ball, this.wall.grid.cell);
    const { min, max } = rules.ball.serveOffset;
    const offset = random.between(min, max) * (random.chance(0.5) ? 1 : -1);
    const start = { x: paddle.x + offset * paddle.width, y: paddle.top + radius + SKIN };
    const ball = this.createBall(start, radius, this.ballSpeed);
    ball.direction = paddle.aimFor(ball);
    return ball;
  }

  worthOf(name: EffectName): Worth {
    return this.rules.effects[name]?.worth ?? 'mixed';
  }

  protected wallOf(brick: Brick): BrickWall {
    return this.fight?.guardian.partOf(brick) ?? this.wall;
  }

  protected applyEffect(name: EffectName, balls: readonly Ball[]): void {
    const row = this.rules.effects[name];
    if (!row) return;
    if ('field' in row) this.effects.apply(row.field, this);
    else if ('paddle' in row) this.paddle.effects.apply(row.paddle, this);
    else for (const { effects } of balls) effects.apply(row.ball, this);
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
    this.machinery?.steer(ball);
    if (ball.top >= 0) return;
    this.loseBall(ball);
    this.pace?.heat.ballLost();
  }

  private useSplit(): void {
    if (!this.paddle.hasSplit) return;
    for (const ball of this.balls.filter(({ held }) => !held)) {
      if (this.split(ball)) this.paddle.hasSplit = false;
    }
  }

  private spareDrop(): DropKind | undefined {
    const gift = this.pace?.gifts.due();
    if (gift) return gift;
    if (this.random.chance(this.rules.drop.splitChance)) return 'split';
    return this.effects.running.flatMap(({ effect }) => effect.spareDrop?.(this) ?? [])[0];
  }
}
