// The balls and drops in play, and all that comes of their hits.
import { rect, type Bounds } from '../../../engine/sim/collision/index.ts';
import { freeGone } from '../../../engine/sim/entity.ts';
import type { Random } from '../../../engine/sim/random.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { UP } from '../../../engine/sim/vec.ts';
import type { BallWorld, Solid } from '../../bricks/ball/ball-world.ts';
import { Ball, SKIN } from '../../bricks/ball/ball.ts';
import { fly, returnBall } from '../../bricks/ball/flight.ts';
import { Drop } from '../../bricks/drop.ts';
import type { Outcome, WallWorld } from '../../bricks/wall/brick-wall.ts';
import type { Blow, Brick } from '../../bricks/wall/brick.ts';
import type { Hopper } from '../../climb/hopper.ts';
import type { BreakthroughEvent } from '../events.ts';
import type { Run } from '../run.ts';
import { driven, slanting } from './ball-effects.ts';
import { give } from './gifts.ts';
import { aimHeader, meetsHead } from './header.ts';
import { spendShot } from './shots.ts';

const edge = (x: number, y: number): Solid => ({
  surface: 'wall',
  shape: rect({ x, y }, { x: 3 * PAGE_HEIGHT, y: 3 * PAGE_HEIGHT }),
});

export class Court implements BallWorld, WallWorld {
  readonly balls: Ball[] = [];
  readonly drops: Drop[] = [];
  /** For each ball that is out of play, the ticks until it is served. */
  waiting: number[] = [];
  /** Headers since a ball was last lost. */
  streak = 0;
  solids: readonly Solid[] = [];

  constructor(private readonly run: Run) {}

  get random(): Random {
    return this.run.random;
  }

  get paddle(): Hopper {
    return this.run.hopper;
  }

  get tick(): number {
    return this.run.climb.tick;
  }

  /** Trades the climb's shots for the arena's balls. */
  open(): void {
    const { kit, rules } = this.run;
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
    const { run, balls, drops } = this;
    const { barrier, phase } = run.arena;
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
    const { hopper, rules } = this.run;
    const { radius, maxCount } = rules.ball;
    if (this.balls.length >= maxCount) return undefined;
    const x = clamp(hopper.x, radius + SKIN, PAGE_WIDTH - radius - SKIN);
    const ball = new Ball(this.nextId(), { x, y: hopper.y }, radius, speed);
    this.balls.push(ball);
    return ball;
  }

  split(ball: Ball): void {
    if (ball.gone || this.balls.length >= this.run.rules.ball.maxCount) return;
    this.balls.push(ball.split(this.nextId()));
    this.emit({ type: 'ball-split', id: ball.id, x: ball.x, y: ball.y });
  }

  nextId(): number {
    return this.run.climb.nextId();
  }

  emit(event: BreakthroughEvent): void {
    this.run.emit(event);
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    return this.run.arena.barrier.bricksWithin(bounds);
  }

  strike(brick: Brick, blow: Blow): void {
    this.run.arena.barrier.slabOf(brick)?.strike(brick, blow);
  }

  explode(brick: Brick): void {
    this.run.arena.barrier.slabOf(brick)?.explode(brick);
  }

  /** Nothing may grow here, where it could shut the hopper in. */
  hasRoomFor(): boolean {
    return false;
  }

  brickStruck(brick: Brick, { ball }: Blow, outcome: Outcome): void {
    if (outcome === 'resisted') return;
    const { run } = this;
    const { rules, arena, kit } = run;
    const { x, y, health, placed } = brick;
    run.addPoints(rules.points.hit * (ball?.chain ?? 1), brick);
    if (brick === arena.guardian?.weakSpot) {
      this.emit({ type: 'guardian-hit', name: arena.guardian.name, health, x, y });
      run.ink.ebb(rules.guardian.inkEbb);
    }
    if (ball && placed.effect) give(run, placed.effect, ball);
    if (ball) for (const own of kit.effects.running) own.effect.ballHit?.(run, ball, own);
    if (outcome !== 'broken' || !placed.drop) return;
    const drop = new Drop(this.nextId(), placed.drop, brick, rules.drop);
    this.drops.push(drop);
    this.emit({ type: 'drop-fell', id: drop.id, variant: drop.variant, x: drop.x, y: drop.y });
  }

  /** Gives the ball a header's speed and force. */
  drive(ball: Ball): void {
    const { rules, kit, arena } = this.run;
    const { headerDamage, pierce } = kit.stats;
    ball.effects.apply(
      driven('header', rules.ball.headerSpeed / arena.ballSpeed, headerDamage, pierce),
      this,
    );
  }

  ballReturned(ball: Ball): void {
    const { run } = this;
    const { rules, kit, arena } = run;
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
    run.addPoints(rules.points.header * this.streak, ball);
    for (const own of kit.effects.running) own.effect.headed?.(run, ball, own);
  }

  private surroundings(): Solid[] {
    const { climb, arena } = this.run;
    const y = climb.cameraY - PAGE_HEIGHT;
    const bodies = arena.barrier.bodies.map((shape): Solid => ({ surface: 'obstacle', shape }));
    return [edge(-3 * PAGE_HEIGHT, y), edge(PAGE_WIDTH, y), edge(-PAGE_WIDTH, arena.ceilingY), ...bodies];
  }

  /** The twins of a split are extra: only as many come back as the kit has balls. */
  private serveDue(): void {
    const { arena, kit, rules } = this.run;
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
    const { run } = this;
    ball.effects.tick(this);
    fly(ball, this);
    if (run.arena.phase === 'ahead') spendShot(run, ball);
    else if (meetsHead(run, ball)) returnBall(ball, this, UP, aimHeader(run, ball));
    else if (ball.top < Math.max(run.ink.y, run.climb.cameraY)) {
      ball.gone = true;
      this.streak = 0;
      this.emit({ type: 'ball-lost', id: ball.id, x: ball.x, y: ball.y });
    }
  }

  private moveDrop(drop: Drop): void {
    const { run } = this;
    drop.fall();
    drop.gone = drop.top < run.ink.y;
    if (!drop.meets(run.hopper)) return;
    const { id, variant, x, y } = drop;
    drop.gone = true;
    this.emit({ type: 'drop-caught', id, variant, x, y });
    give(run, variant);
  }

  private fellGuardian(): void {
    const { guardian } = this.run.arena;
    if (!guardian?.weakSpot.gone || guardian.slabs.length === 0) return;
    const { x, y } = guardian.weakSpot;
    this.emit({ type: 'guardian-beaten', name: guardian.name, rubble: guardian.crumble(), x, y });
  }
}
