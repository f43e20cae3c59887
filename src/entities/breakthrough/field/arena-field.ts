import type { Bounds } from '../../../engine/sim/collision/index.ts';
import { freeGone } from '../../../engine/sim/entity.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { UP } from '../../../engine/sim/vec.ts';
import { BallField, fly, returnBall, SKIN, wallSolid } from '../../balls/index.ts';
import type {
  Ball,
  BarrierPart,
  Blow,
  Brick,
  BrickWall,
  EffectName,
  StrikeResult,
} from '../../balls/index.ts';
import type { Hopper } from '../../climb/index.ts';
import type { BreakthroughEvent } from '../events.ts';
import type { BreakthroughWorld } from '../world.ts';
import { driven, slanting } from './ball-effects.ts';
import { aimHeader, meetsHead } from './header.ts';
import { spendShot } from './shots.ts';

const WALL_SIZE = 3 * PAGE_HEIGHT;

/** The balls and drops of Breakthrough, with the hopper as the paddle. On the climb, its balls are shots. */
export class ArenaField extends BallField<BreakthroughEvent> {
  /** For each ball that is out of play, the ticks until it is served. */
  waiting: number[] = [];
  /** Headers since a ball was last lost. */
  streak = 0;
  /** What `solids` were made for. */
  private enclosed = { cameraY: NaN, parts: [] as readonly BarrierPart[] };

  constructor(private readonly world: BreakthroughWorld) {
    super(world);
  }

  get paddle(): Hopper {
    return this.world.hopper;
  }

  get tick(): number {
    return this.world.climb.tick;
  }

  /** Removes the climb's shots, and lines up the arena's first serves. */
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
    barrier.tick(world);
    if (phase === 'fighting') this.serveDue();
    if (balls.length > 0) this.enclose();
    // One that is born meanwhile waits for the next tick.
    for (const ball of balls.slice()) this.moveBall(ball);
    for (const drop of drops) drop.fall();
    this.catchDrops(world.ink.y);
    barrier.lateTick(world);
    freeGone(balls);
    freeGone(drops);
  }

  /** A ball at the hopper, going up, unless there are too many. */
  addBall(speed: number): Ball | undefined {
    if (this.isFull) return undefined;
    const { hopper, rules } = this.world;
    const { radius } = rules.ball;
    const x = clamp(hopper.x, radius + SKIN, PAGE_WIDTH - radius - SKIN);
    return this.createBall({ x, y: hopper.y }, radius, speed);
  }

  /** One more ball is served in the next tick. */
  serveNow(): void {
    this.waiting.push(0);
  }

  /** Gives the ball the speed and damage of a header, or of a smash. */
  drive(ball: Ball, as: 'header' | 'smash' = 'header'): void {
    const { rules, kit, arena } = this.world;
    const { headerDamage, damageFactor, pierce, smashFactor, smashPierce } = kit.stats;
    const smash = as === 'smash' ? rules.dive : undefined;
    const speedFactor = (smash?.smashSpeed ?? rules.ball.headerSpeed) / arena.ballSpeed;
    const damage = Math.round(headerDamage * damageFactor * (smash ? smashFactor : 1));
    ball.effects.apply(driven(as, speedFactor, damage, pierce + (smash ? smashPierce : 0)), this);
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    return this.world.arena.barrier.bricksWithin(bounds);
  }

  /** No brick may grow here, since it could trap the hopper. */
  hasRoomFor(): boolean {
    return false;
  }

  brickStruck(brick: Brick, blow: Blow, result: StrikeResult): void {
    if (result === 'resisted') return;
    const { world } = this;
    const { ball } = blow;
    const { effect, drop } = brick.placed;
    this.scoreHit(brick, blow);
    world.arena.guardian?.brickDamaged(brick, blow, world);
    if (ball && effect) this.give(effect, ball);
    if (ball) world.kit.notify('ballHit', world, ball);
    world.kit.notify('brickDamaged', world, brick, blow);
    if (result !== 'broken') return;
    world.starField.spillFrom(brick);
    if (drop) this.releaseDrop(drop, brick);
    world.kit.notify('brickBroke', world, brick, blow);
  }

  ballReturned(ball: Ball): void {
    const { world } = this;
    const { id, chain, x, y } = ball;
    const isSmash = world.dive.smash();
    this.drive(ball, isSmash ? 'smash' : 'header');
    world.arena.headers++;
    this.emit({ type: 'header', id, chain, streak: ++this.streak, x, y });
    this.addPoints(world.rules.points.header * this.streak, ball);
    if (isSmash) this.emit({ type: 'smash', id, x, y });
    world.combo.gainFor(isSmash ? 'smash' : 'header');
    world.kit.notify('headed', world, ball);
    if (isSmash) world.kit.notify('smashed', world, ball);
  }

  protected wallOf(brick: Brick): BrickWall | undefined {
    return this.world.arena.barrier.partOf(brick);
  }

  protected applyEffect(name: EffectName, balls: readonly Ball[]): void {
    this.world.rules.effects[name]?.(this.world, balls);
  }

  private enclose(): void {
    const { cameraY } = this.world.climb;
    const { ceilingY, barrier } = this.world.arena;
    if (cameraY === this.enclosed.cameraY && barrier.parts === this.enclosed.parts) return;
    const y = cameraY - PAGE_HEIGHT;
    const corners = [
      { x: -WALL_SIZE, y },
      { x: PAGE_WIDTH, y },
      { x: -PAGE_WIDTH, y: ceilingY },
    ];
    this.solids = [...corners.map((corner) => wallSolid(corner, WALL_SIZE)), ...barrier.hulls];
    this.enclosed = { cameraY, parts: barrier.parts };
  }

  /** Only as many balls come back as the kit has, so the twins of a split are lost for good. */
  private serveDue(): void {
    const { balls, returnTicks } = this.world.kit.stats;
    while (this.balls.length + this.waiting.length < balls) this.waiting.push(returnTicks);
    if (this.waiting.length === 0) return;
    const due = this.waiting.filter((ticks) => ticks <= 1);
    this.waiting = this.waiting.filter((ticks) => ticks > 1).map((ticks) => ticks - 1);
    due.forEach(() => this.serve());
  }

  private serve(): void {
    const { arena, kit, rules } = this.world;
    const { ballDamage, serveBonus, damageFactor } = kit.stats;
    const ball = this.addBall(arena.ballSpeed);
    if (!ball) return;
    const speedFactor = rules.ball.serveSpeed / arena.ballSpeed;
    ball.effects.apply(slanting(rules.ball, ballDamage), this);
    ball.effects.apply(
      driven('served', speedFactor, Math.round((ballDamage + serveBonus) * damageFactor), 0),
      this,
    );
    this.emit({ type: 'served', id: ball.id, x: ball.x, y: ball.y });
    kit.notify('served', this.world, ball);
  }

  private moveBall(ball: Ball): void {
    const { world } = this;
    ball.effects.tick(this);
    fly(ball, this);
    if (world.arena.phase === 'ahead') spendShot(world, ball);
    else if (meetsHead(world, ball)) returnBall(ball, this, UP, aimHeader(world, ball));
    else if (ball.top < Math.max(world.ink.y, world.climb.cameraY)) this.miss(ball);
  }

  /** A spare ball, such as a twin, costs no multiplier. So more balls are never a burden. */
  private miss(ball: Ball): void {
    const { world } = this;
    this.streak = 0;
    this.loseBall(ball);
    const left = this.balls.filter(({ gone }) => !gone).length + this.waiting.length;
    if (left < world.kit.stats.balls && world.arena.phase === 'fighting' && !world.arena.barrier.isBare)
      world.combo.loseBall();
    world.kit.notify('ballLost', world, ball);
  }
}
