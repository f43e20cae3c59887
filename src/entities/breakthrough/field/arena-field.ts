// The balls and drops in play, and all that comes of their hits.
import { rect, type Bounds } from '../../../engine/sim/collision/index.ts';
import { freeGone } from '../../../engine/sim/entity.ts';
import type { Random } from '../../../engine/sim/random.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { UP } from '../../../engine/sim/vec.ts';
import type { BallWorld, Solid } from '../../balls/ball-world.ts';
import { Ball, SKIN } from '../../balls/ball.ts';
import { fly, returnBall } from '../../balls/flight.ts';
import { Drop } from '../../balls/drop.ts';
import type { StrikeResult, WallWorld } from '../../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../../balls/wall/brick.ts';
import type { Hopper } from '../../climb/hopper.ts';
import type { BreakthroughEvent } from '../events.ts';
import type { BreakthroughWorld } from '../world.ts';
import { driven, slanting } from './ball-effects.ts';
import { give } from './drop-effects.ts';
import { aimHeader, meetsHead } from './header.ts';
import { spendShot } from './shots.ts';

const edge = (x: number, y: number): Solid => ({
  surface: 'wall',
  shape: rect({ x, y }, { x: 3 * PAGE_HEIGHT, y: 3 * PAGE_HEIGHT }),
});

export class ArenaField implements BallWorld, WallWorld {
  readonly balls: Ball[] = [];
  readonly drops: Drop[] = [];
  /** For each ball that is out of play, the ticks until it is served. */
  waiting: number[] = [];
  /** Headers since a ball was last lost. */
  streak = 0;
  solids: readonly Solid[] = [];

  constructor(private readonly world: BreakthroughWorld) {}

  get random(): Random {
    return this.world.random;
  }

  get paddle(): Hopper {
    return this.world.hopper;
  }

  get tick(): number {
    return this.world.climb.tick;
  }

  /** Trades the climb's shots for the arena's balls. */
  open(): void {
    const { kit, rules } = this.world;
    this.close();
    this.waiting = Array.from(
      { length: kit.stats.balls },
      (_, index) => (index + 1) * rules.ball.serveGapTicks,
    );
  }

  close(): void {
    this.balls.length = this.drops.length = this.waiting.length = this.streak = 0;
  }

  play(): void {
    const { world, balls, drops } = this;
    const { barrier, phase } = world.arena;
    for (const ball of balls) ball.beginTick();
    barrier.move(balls);
    if (phase === 'fighting') this.serveDue();
    if (balls.length > 0) this.solids = this.surroundings();
    for (const ball of [...balls]) this.moveBall(ball);
    for (const drop of drops) this.moveDrop(drop);
    barrier.tick();
    this.fellGuardian();
    freeGone(balls);
    freeGone(drops);
  }

  /** A ball at the hopper, going up, unless there are too many. */
  addBall(speed: number): Ball | undefined {
    const { hopper, rules } = this.world;
    const { radius, maxCount } = rules.ball;
    if (this.balls.length >= maxCount) return undefined;
    const x = clamp(hopper.x, radius + SKIN, PAGE_WIDTH - radius - SKIN);
    const ball = new Ball(this.nextId(), { x, y: hopper.y }, radius, speed);
    this.balls.push(ball);
    return ball;
  }

  split(ball: Ball): void {
    if (ball.gone || this.balls.length >= this.world.rules.ball.maxCount) return;
    this.balls.push(ball.split(this.nextId()));
    this.emit({ type: 'ball-split', id: ball.id, x: ball.x, y: ball.y });
  }

  nextId(): number {
    return this.world.climb.nextId();
  }

  emit(event: BreakthroughEvent): void {
    this.world.emit(event);
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    return this.world.arena.barrier.bricksWithin(bounds);
  }

  strike(brick: Brick, blow: Blow): void {
    this.world.arena.barrier.partOf(brick)?.strike(brick, blow);
  }

  explode(brick: Brick): void {
    this.world.arena.barrier.partOf(brick)?.explode(brick);
  }

  /** Nothing may grow here, where it could shut the hopper in. */
  hasRoomFor(): boolean {
    return false;
  }

  brickStruck(brick: Brick, { ball }: Blow, result: StrikeResult): void {
    if (result === 'resisted') return;
    const { world } = this;
    const { rules, arena, kit } = world;
    const { x, y, health, placed } = brick;
    world.addPoints(rules.points.hit * (ball?.chain ?? 1), brick);
    if (brick === arena.guardian?.weakSpot) {
      this.emit({ type: 'guardian-hit', name: arena.guardian.name, health, x, y });
      world.ink.ebb(rules.guardian.inkEbb);
    }
    if (ball && placed.effect) give(world, placed.effect, ball);
    if (ball) for (const own of kit.effects.running) own.effect.ballHit?.(world, ball, own);
    if (result !== 'broken' || !placed.drop) return;
    const drop = new Drop(this.nextId(), placed.drop, brick, rules.drop);
    this.drops.push(drop);
    this.emit({ type: 'drop-fell', id: drop.id, variant: drop.variant, x: drop.x, y: drop.y });
  }

  /** Gives the ball a header's speed and force. */
  drive(ball: Ball): void {
    const { rules, kit, arena } = this.world;
    const { headerDamage, pierce } = kit.stats;
    ball.effects.apply(
      driven('header', rules.ball.headerSpeed / arena.ballSpeed, headerDamage, pierce),
      this,
    );
  }

  ballReturned(ball: Ball): void {
    const { world } = this;
    const { rules, kit, arena } = world;
    this.drive(ball);
    arena.headers++;
    this.emit({
      type: 'header',
      id: ball.id,
      chain: ball.chain,
      streak: ++this.streak,
      x: ball.x,
      y: ball.y,
    });
    world.addPoints(rules.points.header * this.streak, ball);
    for (const own of kit.effects.running) own.effect.headed?.(world, ball, own);
  }

  private surroundings(): Solid[] {
    const { climb, arena } = this.world;
    const y = climb.cameraY - PAGE_HEIGHT;
    const bodies = arena.barrier.bodies.map((shape): Solid => ({ surface: 'obstacle', shape }));
    return [edge(-3 * PAGE_HEIGHT, y), edge(PAGE_WIDTH, y), edge(-PAGE_WIDTH, arena.ceilingY), ...bodies];
  }

  /** The twins of a split are extra: only as many come back as the kit has balls. */
  private serveDue(): void {
    const { arena, kit, rules } = this.world;
    const { balls, returnTicks, ballDamage, serveBonus } = kit.stats;
    while (this.balls.length + this.waiting.length < balls) this.waiting.push(returnTicks);
    const due = this.waiting.filter((ticks) => ticks <= 1);
    this.waiting = this.waiting.filter((ticks) => ticks > 1).map((ticks) => ticks - 1);
    due.forEach(() => {
      const ball = this.addBall(arena.ballSpeed);
      if (!ball) return;
      ball.effects.apply(slanting(rules.ball, ballDamage), this);
      ball.effects.apply(
        driven('served', rules.ball.serveSpeed / arena.ballSpeed, ballDamage + serveBonus, 0),
        this,
      );
      this.emit({ type: 'served', id: ball.id, x: ball.x, y: ball.y });
    });
  }

  private moveBall(ball: Ball): void {
    const { world } = this;
    ball.effects.tick(this);
    fly(ball, this);
    if (world.arena.phase === 'ahead') spendShot(world, ball);
    else if (meetsHead(world, ball)) returnBall(ball, this, UP, aimHeader(world, ball));
    else if (ball.top < Math.max(world.ink.y, world.climb.cameraY)) {
      ball.gone = true;
      this.streak = 0;
      this.emit({ type: 'ball-lost', id: ball.id, x: ball.x, y: ball.y });
    }
  }

  private moveDrop(drop: Drop): void {
    const { world } = this;
    drop.fall();
    drop.gone = drop.top < world.ink.y;
    if (!drop.meets(world.hopper)) return;
    const { id, variant, x, y } = drop;
    drop.gone = true;
    this.emit({ type: 'drop-caught', id, variant, x, y });
    give(world, variant);
  }

  private fellGuardian(): void {
    const { guardian } = this.world.arena;
    if (!guardian?.weakSpot.gone || guardian.parts.length === 0) return;
    const { x, y } = guardian.weakSpot;
    this.emit({ type: 'guardian-beaten', name: guardian.name, rubble: guardian.crumble(), x, y });
  }
}
