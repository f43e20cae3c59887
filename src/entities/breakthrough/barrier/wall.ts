import { BarrierPart, MAX_HEALTH, mustBreak, type Brick, type WallWorld } from '../../balls/index.ts';
import { placeLimbs } from '../behaviours/sway.ts';
import type { BreakthroughRules, Limb } from '../rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from '../world.ts';
import { Barrier, type Span } from './barrier.ts';
import { readRows, type ArenaBrick } from './legend.ts';

const lowestOf = (bricks: readonly Brick[]): Brick | undefined =>
  bricks.reduce<Brick | undefined>(
    (lowest, brick) => (lowest && lowest.y <= brick.y ? lowest : brick),
    undefined,
  );

/** Bricks from one side of the page to the other, which are its first part. Any others slide under it. */
export class Wall extends Barrier {
  /** The left one of the neighbouring columns that take the fewest hits to clear. */
  private weakColumn: number;
  /** The hits that each column still takes. */
  private readonly costs: number[];
  /** Ticks that its movers have slid for. */
  private time = 0;
  /** Its first part's `changes` at the last survey. */
  private surveyed: number | undefined = -1;

  constructor(
    world: WallWorld,
    private readonly rules: BreakthroughRules,
    private readonly pattern: readonly ArenaBrick[],
    private readonly pageBottom: number,
    private readonly movers: readonly Limb[] = [],
  ) {
    const bottom = pageBottom + rules.arena.underside;
    const { cell } = rules.wall;
    const top = bottom + cell.height * (1 + Math.max(...pattern.map(({ row }) => row)));
    const part = new BarrierPart(world, pattern, cell, { x: 0, y: top });
    const sliding = movers.map(
      ({ rows, cell, at }) =>
        new BarrierPart(world, readRows(rows, rules.legend), cell, { x: at.x, y: pageBottom + at.y }),
    );
    placeLimbs(sliding, movers, pageBottom, 0);
    const undersides = sliding.map(({ grid }) => grid.origin.y - grid.rows * grid.cell.height);
    super([part, ...sliding], Math.min(bottom, ...undersides), top);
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
    const inHole = this.parts[0]?.grid.within({
      left: left + 1,
      right: right - 1,
      bottom: this.bottom,
      top: this.top,
    });
    return (
      lowestOf(inHole ?? []) ??
      (this.rules.stay && lowestOf(this.bricks.filter(({ variant }) => mustBreak(variant))))
    );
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

  tick(world: BreakthroughWorld): void {
    if (this.parts.length <= 1) return;
    const sliding = this.parts.slice(1);
    for (const part of sliding) part.beginTick();
    placeLimbs(sliding, this.movers, this.pageBottom, ++this.time);
    this.pushBalls(world);
  }

  lateTick(): void {
    this.tickBricks();
    this.survey();
  }

  /** Lays its pattern again, as tough as can be and with no gifts, but not in `gap` or on a ball. */
  regrow(world: BreakthroughWorld, gap: Span): void {
    const [part] = this.parts;
    if (!part) return;
    const { grid } = part;
    for (const { column, row, attacker } of this.pattern) {
      const { x, y } = grid.centreOf({ column, row });
      const isOnBall = world.field.balls.some(
        (ball) =>
          2 * Math.abs(ball.x - x) <= grid.cell.width + ball.width &&
          2 * Math.abs(ball.y - y) <= grid.cell.height + ball.height,
      );
      if (isOnBall || (x > gap.left && x < gap.right) || grid.at({ column, row })) continue;
      const placed: ArenaBrick = {
        column,
        row,
        kind: 'normal',
        health: MAX_HEALTH,
        ...(attacker && { attacker }),
      };
      const { id, variant, health } = part.lay(world.nextId(), placed);
      world.emit({ type: 'brick-grew', id, variant, health, x, y });
    }
    this.survey();
  }

  private survey(): void {
    const part = this.parts[0];
    if (part?.changes === this.surveyed) return;
    this.surveyed = part?.changes;
    const costs = this.costs.fill(0);
    for (const { placed, variant, health } of part?.grid.bricks ?? []) {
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
