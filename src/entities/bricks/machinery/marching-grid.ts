import type { Bounds } from '../../../engine/sim/collision/core.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { BrickGrid, type Cell } from '../../balls/wall/brick-grid.ts';
import type { Brick } from '../../balls/wall/brick.ts';

/** A grid whose rows can slide sideways. A brick always belongs to the cell that it is nearest. */
export class MarchingGrid extends BrickGrid {
  /** For each row, how far right of their cells its bricks are: at most half a cell either way. */
  private readonly shifts = Array.from({ length: this.rows }, () => 0);

  override centreOf(cell: Cell): Vec {
    const { x, y } = super.centreOf(cell);
    return { x: x + (this.shifts[cell.row] ?? 0), y };
  }

  override within({ left, right, bottom, top }: Bounds): readonly Brick[] {
    const half = this.cell.width / 2;
    return super.within({ left: left - half, right: right + half, bottom, top });
  }

  inRows(firstRow: number, lastRow: number): Brick[] {
    const bricks = [];
    for (let index = firstRow * this.columns; index < (lastRow + 1) * this.columns; index++) {
      const brick = this.inSlot(index);
      if (brick) bricks.push(brick);
    }
    return bricks;
  }

  /** Its bricks must stay on the grid. */
  slideRow(row: number, distance: number): void {
    const bricks = this.inRows(row, row);
    for (const brick of bricks) brick.moveBy({ x: distance, y: 0 });
    const shift = (this.shifts[row] ?? 0) + distance;
    const steps = Math.round(shift / this.cell.width);
    this.shifts[row] = shift - steps * this.cell.width;
    if (steps === 0) return;

    const slots = bricks.map(({ placed }) => this.slots[this.indexOf(placed)] ?? -1);
    this.slots.fill(-1, row * this.columns, (row + 1) * this.columns);
    bricks.forEach((brick, at) => {
      brick.placed = { ...brick.placed, column: brick.placed.column + steps };
      this.slots[this.indexOf(brick.placed)] = slots[at] ?? -1;
    });
  }
}
