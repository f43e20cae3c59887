import type { Bounds, Shape } from '../../../engine/sim/collision/index.ts';
import type { BarrierPart, Brick, Solid } from '../../balls/index.ts';
import type { Rubble } from '../events.ts';
import type { BreakthroughWorld } from '../world.ts';

export interface Span {
  readonly left: number;
  readonly right: number;
}

const NO_BRICKS: readonly Brick[] = [];
/** Far more than rounding can put a brick below the barrier's `bottom`, in pixels. */
const ROUNDING = 1;

/** What seals an arena: a wall or a guardian. Heights are in the world. */
export abstract class Barrier {
  constructor(
    public parts: readonly BarrierPart[],
    /** The hopper gets above this only in a draught. */
    readonly bottom: number,
    readonly top: number,
  ) {}

  /** The brick that headers lean toward. Undefined once there is nothing to gain by breaking more. */
  abstract get weakest(): Brick | undefined;

  /** The ways through that are wide enough for the hopper. */
  abstract get openings(): readonly Span[];

  get bricks(): readonly Brick[] {
    return this.parts.reduce((found, { grid }) => joined(found, grid.bricks), NO_BRICKS);
  }

  get hulls(): Solid[] {
    return this.parts.flatMap(({ hull }) => hull ?? []);
  }

  get bodies(): Shape[] {
    return this.hulls.map(({ shape }) => shape);
  }

  /** Before the balls fly. A barrier that moves must push them out of its way. */
  abstract tick(world: BreakthroughWorld): void;

  /** After the balls have flown. */
  abstract lateTick(world: BreakthroughWorld): void;

  /** Call it after the parts have moved. */
  protected pushBalls({ field }: BreakthroughWorld): void {
    if (this.parts.every(({ moved }) => moved.x === 0 && moved.y === 0)) return;
    for (const ball of field.balls) {
      if (ball.y + ball.radius < this.bottom) continue;
      // A ball that moves as far as the part did is as clear of it as it was before.
      const pusher = this.parts.find((part) => part.touches(ball));
      ball.x += pusher?.moved.x ?? 0;
      ball.y += pusher?.moved.y ?? 0;
    }
  }

  /** Sets off the explosions and heals the bricks that are due. */
  protected tickBricks(): void {
    for (const part of this.parts) part.tick();
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    let found = NO_BRICKS;
    if (bounds.top < this.bottom - ROUNDING) return found;
    for (const { grid } of this.parts) found = joined(found, grid.within(bounds));
    return found;
  }

  /** The first brick that something going straight up between `left` and `right` would meet. */
  brickAbove(left: number, right = left): Brick | undefined {
    const column = this.bricksWithin({ left, right, bottom: this.bottom, top: this.top });
    return column.toSorted((a, b) => a.y - b.y)[0];
  }

  partOf(brick: Brick): BarrierPart | undefined {
    return this.parts.find((part) => part.owns(brick));
  }

  /** How many of its bricks a ball could still break. */
  get remaining(): number {
    return this.parts.reduce((count, { grid }) => count + grid.remaining, 0);
  }

  get isBare(): boolean {
    return this.remaining === 0;
  }

  /** Takes away all that is left of it, but for its first `partsKept` parts. */
  crumble(partsKept = 0): Rubble[] {
    const bricks = this.parts.slice(partsKept).flatMap(({ grid }) => grid.bricks);
    this.parts = this.parts.slice(0, partsKept);
    for (const brick of bricks) brick.gone = true;
    return bricks.map(({ placed, health, x, y }) => ({ ...placed, health, x, y }));
  }
}

/** This runs for each ball in each tick, so it avoids a copy when only one part has bricks. */
const joined = (found: readonly Brick[], more: readonly Brick[]): readonly Brick[] =>
  more.length === 0 ? found : found.length === 0 ? more : found.concat(more);
