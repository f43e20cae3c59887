// What bricks do: take blows, explode, grow and heal.
import { rect, type Rect } from '../../../engine/sim/collision/core.ts';
import type { WallEvent } from '../events.ts';
import type { BallPhysics } from '../rules/ball-rules.ts';
import type { BrickGrid, Cell } from './brick-grid.ts';
import type { Blow, Brick } from './brick.ts';

export interface WallWorld {
  readonly tick: number;
  readonly physics: BallPhysics;
  nextId(): number;
  /** Whether a new brick there would be clear of every ball and solid. */
  hasRoomFor(shape: Rect): boolean;
  /** After every blow, even one that did no damage. A broken brick is `gone`. */
  brickStruck(brick: Brick, blow: Blow, result: StrikeResult): void;
  emit(event: WallEvent): void;
}

/** `weakened` is a new lowest health for the brick. `dented` takes only hits that had healed. */
export type StrikeResult = 'resisted' | 'dented' | 'weakened' | 'broken';

const EVENT_TYPES = {
  resisted: 'brick-resisted',
  dented: 'brick-hit',
  weakened: 'brick-hit',
  broken: 'brick-broke',
} as const;

export class BrickWall {
  /** Counts each blow and each brick that heals or is laid, so that others can tell when to look again. */
  changes = 0;
  // Each holds the tick at which a brick is due. The waits are all equal, so the soonest comes first.
  private readonly healing = new Map<Brick, number>();
  private readonly fuses = new Map<Brick, number>();

  constructor(
    readonly grid: BrickGrid,
    private readonly world: WallWorld,
  ) {}

  tick(): void {
    if (this.fuses.size + this.healing.size === 0) return;
    for (const brick of takeDue(this.fuses, this.world.tick)) this.blast(brick);
    for (const brick of takeDue(this.healing, this.world.tick)) this.heal(brick);
  }

  strike(brick: Brick, blow: Blow): void {
    if (brick.gone) return;
    const damage = brick.damageFrom(blow);
    this.changes++;
    brick.health -= damage;
    brick.hidden = false;
    const result = resultOf(brick, damage);
    brick.lowestHealth = Math.min(brick.lowestHealth, brick.health);
    this.world.emit({
      type: EVENT_TYPES[result],
      ...fieldsOf(brick),
      by: blow.by,
      chain: blow.ball?.chain ?? 0,
    });

    if (result === 'broken') {
      this.grid.remove(brick);
      if (brick.variant === 'explosive') this.explode(brick);
      if (brick.variant === 'growing' && !blow.sears)
        for (const cell of this.grid.around(brick.placed)) this.grow(cell, brick);
    } else if (brick.variant === 'healing') this.healLater(brick);
    this.world.brickStruck(brick, blow, result);
  }

  explode(brick: Brick): void {
    if (!this.fuses.has(brick)) this.fuses.set(brick, this.world.tick + this.world.physics.fuseTicks);
  }

  private blast({ x, y, placed }: Brick): void {
    this.world.emit({ type: 'exploded', x, y });
    // Listed first, so that what grows from the blast is spared by it.
    const victims = this.grid.around(placed).flatMap((cell) => this.grid.at(cell) ?? []);
    const blow: Blow = { by: 'blast', damage: this.world.physics.blastDamage ?? Infinity };
    for (const victim of victims) if (victim.damageFrom(blow) > 0) this.strike(victim, blow);
  }

  private grow(cell: Cell, { width, height }: Brick): void {
    if (this.grid.at(cell)) return;
    const { x, y } = this.grid.centreOf(cell);
    if (!this.world.hasRoomFor(rect({ x: x - width / 2, y: y - height / 2 }, { x: width, y: height })))
      return;
    const brick = this.grid.add(this.world.nextId(), { ...cell, ...this.world.physics.grownBrick });
    this.changes++;
    this.world.emit({ type: 'brick-grew', ...fieldsOf(brick) });
  }

  private heal(brick: Brick): void {
    if (brick.gone) return;
    this.changes++;
    brick.health++;
    this.world.emit({ type: 'brick-healed', ...fieldsOf(brick) });
    this.healLater(brick);
  }

  private healLater(brick: Brick): void {
    const { healedHealth, healTicks } = this.world.physics;
    if (brick.health >= Math.max(healedHealth, brick.placed.health) || this.healing.has(brick)) return;
    this.healing.set(brick, this.world.tick + healTicks);
  }
}

function takeDue(queue: Map<Brick, number>, tick: number): Brick[] {
  const due = [];
  for (const [brick, dueTick] of queue) {
    if (dueTick > tick) break;
    queue.delete(brick);
    due.push(brick);
  }
  return due;
}

function resultOf({ health, lowestHealth }: Brick, damage: number): StrikeResult {
  if (damage === 0) return 'resisted';
  if (health <= 0) return 'broken';
  return health < lowestHealth ? 'weakened' : 'dented';
}

const fieldsOf = ({ id, x, y, variant, health, placed: { colour } }: Brick) => ({
  id,
  x,
  y,
  variant,
  health,
  ...(colour && { colour }),
});
