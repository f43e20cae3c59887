import { overlaps, translate, type Circle, type Shape } from '../../../engine/sim/collision/core.ts';
import { add, ZERO, type Vec } from '../../../engine/sim/vec.ts';
import { isNear } from '../first-hit.ts';
import { BrickGrid } from './brick-grid.ts';
import type { CellSize, PlacedBrick } from './brick-spec.ts';
import { BrickWall, type WallWorld } from './brick-wall.ts';
import type { Brick } from './brick.ts';

/** Bricks that move as one, and perhaps an unbreakable body that goes with them. */
export class BarrierPart extends BrickWall {
  /** How far it has moved in this tick. */
  moved: Vec = ZERO;
  /** In the world. */
  body: Shape | null;
  private readonly laid = new Set<Brick>();

  /** `origin` is the top-left corner of the bricks, from which `body` is measured. */
  constructor(world: WallWorld, bricks: readonly PlacedBrick[], cell: CellSize, origin: Vec, body?: Shape) {
    const count = (side: 'column' | 'row'): number => 1 + Math.max(...bricks.map((placed) => placed[side]));
    super(new BrickGrid(count('column'), count('row'), cell, origin), world);
    for (const placed of bricks) this.lay(world.nextId(), placed);
    this.body = body ? translate(body, origin) : null;
  }

  /** Standing or broken. */
  owns(brick: Brick): boolean {
    return this.laid.has(brick);
  }

  /** Its cell must be empty. */
  lay(id: number, placed: PlacedBrick): Brick {
    const brick = this.grid.add(id, placed);
    this.laid.add(brick);
    return brick;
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
  touches(ball: Circle): boolean {
    const { body, grid } = this;
    if (body && isNear(ball.bounds, body) && overlaps(ball, body)) return true;
    return grid.within(ball.bounds).some((brick) => overlaps(ball, brick.shape));
  }
}
