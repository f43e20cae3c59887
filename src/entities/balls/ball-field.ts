import { rect, type Bounds, type Rect, type Shape } from '../../engine/sim/collision/core.ts';
import type { Entity } from '../../engine/sim/entity.ts';
import type { Random } from '../../engine/sim/random.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { BallWorld, Solid } from './ball-world.ts';
import { Ball } from './ball.ts';
import { Drop } from './drop.ts';
import type { BallEvent } from './events.ts';
import type { DropKind, EffectName } from './kinds.ts';
import type { BallFieldRules, BallPhysics } from './rules/ball-rules.ts';
import type { BrickWall, StrikeResult, WallWorld } from './wall/brick-wall.ts';
import type { Blow, Brick } from './wall/brick.ts';

/** A square block that closes one side of the field, given by its lower left corner. */
export const wallSolid = (corner: Vec, size: number): Solid => ({
  surface: 'wall',
  shape: rect(corner, { x: size, y: size }),
});

export const obstacleSolid = (shape: Shape): Solid => ({ surface: 'obstacle', shape });

/** What a field needs of the game that it is in. */
export interface BallFieldHost<Event = BallEvent> {
  readonly rules: BallFieldRules;
  readonly random: Random;
  nextId(): number;
  emit(event: Event | BallEvent): void;
  addPoints(points: number, at: Vec): void;
}

/** The balls and drops in play. A mode adds its paddle, its bricks and the order of a tick. */
export abstract class BallField<Event = BallEvent> implements BallWorld, WallWorld {
  readonly balls: Ball[] = [];
  readonly drops: Drop[] = [];
  readonly random: Random;
  readonly physics: BallPhysics;
  solids: readonly Solid[] = [];
  /** What returns balls and catches drops. */
  abstract readonly paddle: Entity;
  abstract readonly tick: number;

  constructor(private readonly host: BallFieldHost<Event>) {
    this.random = host.random;
    this.physics = host.rules.physics;
  }

  abstract bricksWithin(bounds: Bounds): readonly Brick[];
  abstract hasRoomFor(shape: Rect): boolean;
  abstract brickStruck(brick: Brick, blow: Blow, result: StrikeResult): void;
  abstract ballReturned(ball: Ball): void;
  protected abstract wallOf(brick: Brick): BrickWall | undefined;
  /** An effect that balls carry goes to `balls`. */
  protected abstract applyEffect(name: EffectName, balls: readonly Ball[]): void;

  nextId(): number {
    return this.host.nextId();
  }

  emit(event: Event | BallEvent): void {
    this.host.emit(event);
  }

  addPoints(points: number, at: Vec): void {
    this.host.addPoints(points, at);
  }

  strike(brick: Brick, blow: Blow): void {
    this.wallOf(brick)?.strike(brick, blow);
  }

  explode(brick: Brick): void {
    this.wallOf(brick)?.explode(brick);
  }

  /** Returns false if the ball is gone, or the field is full. */
  split(ball: Ball): boolean {
    if (ball.gone || this.isFull) return false;
    this.balls.push(ball.split(this.nextId(), this.physics.splitTurn));
    this.emit({ type: 'ball-split', id: ball.id, x: ball.x, y: ball.y });
    return true;
  }

  /** Applies an effect. One that balls carry goes to `ball`, or else to every ball. */
  give(name: EffectName, ball?: Ball): void {
    const { x, y } = ball ?? this.paddle;
    this.emit({ type: 'effect-applied', name, x, y });
    this.applyEffect(name, ball ? [ball] : [...this.balls]);
  }

  collect(drop: Drop): void {
    if (drop.gone) return;
    const { id, variant, x, y } = drop;
    drop.gone = true;
    this.emit({ type: 'drop-caught', id, variant, x, y });
    this.give(variant);
  }

  protected get isFull(): boolean {
    return this.balls.length >= this.host.rules.ball.maxCount;
  }

  protected createBall(centre: Vec, radius: number, speed: number): Ball {
    const ball = new Ball(this.nextId(), centre, radius, speed);
    this.balls.push(ball);
    return ball;
  }

  protected loseBall(ball: Ball): void {
    ball.gone = true;
    this.emit({ type: 'ball-lost', id: ball.id, x: ball.x, y: ball.y });
  }

  protected scoreHit(brick: Brick, { ball }: Blow): void {
    this.addPoints(this.host.rules.hitPoints * (ball?.chain ?? 1), brick);
  }

  protected releaseDrop(variant: DropKind, from: Vec): void {
    const drop = new Drop(this.nextId(), variant, from, this.host.rules.drop);
    this.drops.push(drop);
    this.emit({ type: 'drop-fell', id: drop.id, variant, x: drop.x, y: drop.y });
  }

  /** Collects the drops that touch the paddle, and loses those that are wholly below `lostBelow`. */
  protected catchDrops(lostBelow: number): void {
    for (const drop of this.drops) {
      if (drop.meets(this.paddle)) this.collect(drop);
      drop.gone ||= drop.top < lostBelow;
    }
  }
}
