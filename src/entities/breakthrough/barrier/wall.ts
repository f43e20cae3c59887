import { mustBreak, type Brick, type PlacedBrick, type WallWorld } from '../../balls/index.ts';
import type { BreakthroughRules } from '../rules/breakthrough-rules.ts';
import { Barrier, type Span } from './barrier.ts';
import { BarrierPart } from './barrier-part.ts';

/** Bricks from one side of the page to the other. */
export class Wall extends Barrier {
  /** The left one of the neighbouring columns that take the fewest hits to clear. */
  private weakColumn: number;
  /** The hits that each column still takes. */
  private readonly costs: number[];

  constructor(
    world: WallWorld,
    private readonly rules: BreakthroughRules,
    bricks: readonly PlacedBrick[],
    bottom: number,
  ) {
    const { cell } = rules.wall;
    const top = bottom + cell.height * (1 + Math.max(...bricks.map(({ row }) => row)));
    const part = new BarrierPart(world, bricks, cell, { x: 0, y: top });
    super([part], bottom, top);
    this.costs = new Array<number>(part.grid.columns);
    this.weakColumn = Math.floor((part.grid.columns - rules.draught.columns) / 2);
    this.survey();
  }

  /** The columns in which `weakest` stands. */
  get weakSpan(): Span {
    return this.spanOf(this.weakColumn, this.weakColumn + this.rules.draught.columns);
  }

  get weakest(): Brick | undefined {
    const { left, right } = this.weakSpan;
    return this.brickAbove(left + 1, right - 1);
  }

  get openings(): Span[] {
    const spans = [];
    for (let from = 0, column = 0; column <= this.costs.length; column++) {
      if (this.costs[column] === 0) continue;
      if (column - from >= this.rules.draught.columns) spans.push(this.spanOf(from, column));
      from = column + 1;
    }
    return spans;
  }

  tick(): void {
    // It stands still.
  }

  lateTick(): void {
    this.tickBricks();
    this.survey();
  }

  private survey(): void {
    const costs = this.costs.fill(0);
    for (const { placed, variant, health } of this.bricks) {
      costs[placed.column] = (costs[placed.column] ?? 0) + (mustBreak(variant) ? health : Infinity);
    }
    const { columns } = this.rules.draught;
    // A tie leaves the weakColumn where it is, so that the mark does not flicker.
    for (let first = 0; first + columns <= costs.length; first++) {
      if (this.costFrom(first) < this.costFrom(this.weakColumn)) this.weakColumn = first;
    }
  }

  private costFrom(first: number): number {
    let cost = 0;
    for (let column = first; column < first + this.rules.draught.columns; column++)
      cost += this.costs[column] ?? 0;
    return cost;
  }

  private spanOf(fromColumn: number, toColumn: number): Span {
    const { width } = this.rules.wall.cell;
    return { left: fromColumn * width, right: toColumn * width };
  }
}
