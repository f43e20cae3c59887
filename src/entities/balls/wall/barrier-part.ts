import { overlaps, translate, type Shape } from '../../../engine/sim/collision/core.ts';
import { add, ZERO, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../ball.ts';
import { BrickGrid } from './brick-grid.ts';
import type { CellSize, PlacedBrick } from './brick-spec.ts';
import { BrickWall, type WallWorld } from './brick-wall.ts';
import type { Brick } from './brick.ts';
import { Hull } from './hull.ts';

/** Bricks that move as one, and perhaps an unbreakable body that goes with them. */
export class BarrierPart extends BrickWall {
  /** How far it has moved in this tick. */
  moved: Vec = ZERO;
  readonly hull: Hull | undefined;
  private readonly laid = new Set<Brick>();

  /** `origin` is the top-left corner of the bricks, from which `body` is measured. */
  constructor(world: WallWorld, bricks: readonly PlacedBrick[], cell: CellSize, origin: Vec, body?: Shape) {
    const count = (side: 'column' | 'row'): number => 1 + Math.max(...bricks.map((placed) => placed[side]));
    super(new BrickGrid(count('column'), count('row'), cell, origin), world);
    for (const placed of bricks) this.lay(world.nextId(), placed);
    this.hull = body && new Hull(translate(body, origin));
  }

  /** Standing or broken. */
  owns(brick: Brick): boolean {
    return this.laid.has(brick);
  }

  /** Its cell must be empty. */
  lay(id: number, placed: PlacedBrick): Brick {
    const brick = this.grid.add(id, placed);
    this.laid.add(brick);
    this.changes++;
    return brick;
  }

  beginTick(): void {
    this.moved = ZERO;
    for (const brick of this.grid.bricks) brick.beginTick();
  }

  moveBy(offset: Vec): void {
    this.moved = add(this.moved, offset);
    this.grid.moveBy(offset);
    this.hull?.moveBy(offset);
  }

  touches(ball: Ball): boolean {
    const { hull, grid } = this;
    if (hull?.mayReach(ball.x, ball.y, ball.radius) && overlaps(ball.shape, hull.shape)) return true;
    for (const { shape } of grid.within(ball)) if (overlaps(ball.shape, shape)) return true;
    return false;
  }
}
