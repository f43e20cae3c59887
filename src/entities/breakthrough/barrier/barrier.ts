import type { Bounds, Shape } from '../../../engine/sim/collision/index.ts';
import type { Ball } from '../../bricks/ball/ball.ts';
import type { Brick } from '../../bricks/wall/brick.ts';
import type { Rubble } from '../events.ts';
import type { Slab } from './slab.ts';

export interface Span {
  readonly left: number;
  readonly right: number;
}

const NO_BRICKS: readonly Brick[] = [];

/** What seals an arena: a wall or a guardian. Heights are in the world. */
export abstract class Barrier {
  constructor(
    public slabs: readonly Slab[],
    /** The hopper gets above this only in a draught. */
    readonly bottom: number,
    readonly top: number,
  ) {}

  /** The brick that headers lean toward. Undefined once there is a way through. */
  abstract get weakest(): Brick | undefined;

  /** The ways through that are wide enough for the hopper. */
  abstract get openings(): readonly Span[];

  get bricks(): readonly Brick[] {
    return this.gather(({ grid }) => grid.bricks);
  }

  get bodies(): Shape[] {
    return this.slabs.flatMap(({ body }) => body ?? []);
  }

  /** Moves, and pushes `balls` out of its way. */
  abstract move(balls: readonly Ball[]): void;

  /** Burns fuses and heals. */
  tick(): void {
    for (const slab of this.slabs) slab.tick();
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    return this.gather(({ grid }) => grid.within(bounds));
  }

  /** The first brick that something going straight up between `left` and `right` would meet. */
  brickAbove(left: number, right = left): Brick | undefined {
    const column = this.bricksWithin({ left, right, bottom: this.bottom, top: this.top });
    return column.toSorted((a, b) => a.y - b.y)[0];
  }

  slabOf(brick: Brick): Slab | undefined {
    return this.slabs.find((slab) => slab.owns(brick));
  }

  /** Takes away all that is left of it. */
  crumble(): Rubble[] {
    const { bricks } = this;
    this.slabs = [];
    for (const brick of bricks) brick.gone = true;
    return bricks.map(({ placed, health, x, y }) => ({ ...placed, health, x, y }));
  }

  /** It copies nothing while only one slab has any, as this is asked for each ball in each tick. */
  private gather(bricksOf: (slab: Slab) => readonly Brick[]): readonly Brick[] {
    let found = NO_BRICKS;
    for (const slab of this.slabs) {
      const more = bricksOf(slab);
      if (more.length > 0) found = found.length > 0 ? found.concat(more) : more;
    }
    return found;
  }
}
