import { boundsMeet } from '../../../engine/sim/collision/bounds.ts';
import { overlaps, translate, type Shape } from '../../../engine/sim/collision/core.ts';
import { add, ZERO, type Vec } from '../../../engine/sim/vec.ts';
import {
  BrickGrid,
  BrickWall,
  type Ball,
  type Brick,
  type CellSize,
  type PlacedBrick,
  type WallWorld,
} from '../../balls/index.ts';

/** Bricks that move as one, and perhaps an unbreakable body that goes with them. */
export class BarrierPart extends BrickWall {
  /** How far it has moved in this tick. */
  moved: Vec = ZERO;
  /** In the world. */
  body: Shape | null;
  private readonly laid: ReadonlySet<Brick>;

  /** `origin` is the top-left corner of the bricks, from which `body` is measured. */
  constructor(world: WallWorld, bricks: readonly PlacedBrick[], cell: CellSize, origin: Vec, body?: Shape) {
    const count = (side: 'column' | 'row'): number => 1 + Math.max(...bricks.map((placed) => placed[side]));
    super(new BrickGrid(count('column'), count('row'), cell, origin), world);
    this.laid = new Set(bricks.map((placed) => this.grid.add(world.nextId(), placed)));
    this.body = body ? translate(body, origin) : null;
  }

  /** Standing or broken. */
  owns(brick: Brick): boolean {
    return this.laid.has(brick);
  }

  beginTick(): void {
    this.moved = ZERO;
    for (const brick of this.grid.bricks) brick.beginTick();
  }

  moveBy(offset: Vec): void {
    this.moved = add(this.moved, offset);
    this.grid.moveBy(offset);
    this.body &&= translate(this.body, offset);
  }

  /** Boxes are compared first, since most balls are near nothing. */
  touches(ball: Ball): boolean {
    const { body, grid } = this;
    if (body && boundsMeet(ball, body.bounds) && overlaps(ball.shape, body)) return true;
    return grid.within(ball).some((brick) => overlaps(ball.shape, brick.shape));
  }
}
