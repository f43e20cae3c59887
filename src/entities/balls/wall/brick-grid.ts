import type { Bounds } from '../../../engine/sim/collision/index.ts';
import { add, type Vec } from '../../../engine/sim/vec.ts';
import { mustBreak } from '../kinds.ts';
import type { CellSize, PlacedBrick } from './brick-spec.ts';
import { Brick } from './brick.ts';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

const NO_BRICKS: readonly Brick[] = [];
const AROUND = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((column) => ({ column, row })))
  .filter(({ column, row }) => column !== 0 || row !== 0);

/** Bricks by cell, anywhere in the world. Finding, adding and removing cost the same however many there are. */
export class BrickGrid {
  /** Those that stand, in no particular order. */
  readonly bricks: Brick[] = [];
  /** How many of them must break. */
  remaining = 0;
  /** For each cell, its brick's place in `bricks`, or -1. */
  protected readonly slots: number[];

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly cell: CellSize,
    /** The top-left corner. */
    public origin: Vec,
  ) {
    this.slots = Array.from({ length: columns * rows }, () => -1);
  }

  contains({ column, row }: Cell): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  at(cell: Cell): Brick | undefined {
    return this.contains(cell) ? this.inSlot(this.indexOf(cell)) : undefined;
  }

  /** It may lie outside the grid. */
  cellAt({ x, y }: Vec): Cell {
    return { column: this.columnAt(x), row: this.rowAt(y) };
  }

  centreOf({ column, row }: Cell): Vec {
    return add(this.origin, { x: (column + 0.5) * this.cell.width, y: -(row + 0.5) * this.cell.height });
  }

  /** The eight cells around one, less those outside the grid. */
  around({ column, row }: Cell): Cell[] {
    const cells = AROUND.map((step) => ({ column: column + step.column, row: row + step.row }));
    return cells.filter((cell) => this.contains(cell));
  }

  within({ left, right, bottom, top }: Bounds): readonly Brick[] {
    const lastRow = Math.min(this.rowAt(bottom), this.rows - 1);
    const lastColumn = Math.min(this.columnAt(right), this.columns - 1);
    let found: Brick[] | undefined;
    for (let row = Math.max(this.rowAt(top), 0); row <= lastRow; row++) {
      for (let column = Math.max(this.columnAt(left), 0); column <= lastColumn; column++) {
        const brick = this.inSlot(row * this.columns + column);
        if (brick) (found ??= []).push(brick);
      }
    }
    return found ?? NO_BRICKS;
  }

  /** Its cell must be empty. */
  add(id: number, placed: PlacedBrick): Brick {
    const brick = new Brick(id, placed, this.centreOf(placed), this.cell);
    this.slots[this.indexOf(placed)] = this.bricks.push(brick) - 1;
    if (mustBreak(brick.variant)) this.remaining++;
    return brick;
  }

  remove(brick: Brick): void {
    if (brick.gone) return;
    const index = this.indexOf(brick.placed);
    const slot = this.slots[index] ?? -1;
    const last = this.bricks.pop();
    if (last && last !== brick) {
      this.bricks[slot] = last;
      this.slots[this.indexOf(last.placed)] = slot;
    }
    this.slots[index] = -1;
    brick.gone = true;
    if (mustBreak(brick.variant)) this.remaining--;
  }

  moveBy(offset: Vec): void {
    this.origin = add(this.origin, offset);
    for (const brick of this.bricks) brick.moveBy(offset);
  }

  protected inSlot(index: number): Brick | undefined {
    const slot = this.slots[index] ?? -1;
    return slot < 0 ? undefined : this.bricks[slot];
  }

  protected indexOf({ column, row }: Cell): number {
    return row * this.columns + column;
  }

  private columnAt(x: number): number {
    return Math.floor((x - this.origin.x) / this.cell.width);
  }

  private rowAt(y: number): number {
    return Math.floor((this.origin.y - y) / this.cell.height);
  }
}
