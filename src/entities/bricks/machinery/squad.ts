import type { Bounds } from '../../../engine/sim/collision/core.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Hit } from '../../balls/ball-world.ts';
import { SKIN } from '../../balls/ball.ts';
import { firstHit } from '../../balls/first-hit.ts';
import { Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import type { March } from '../levels/devices.ts';
import type { MarchingGrid } from './marching-grid.ts';
import { catchUp, reportsPinch, type Shove } from './shoves.ts';

/** The bricks of one march. They turn round at the page's sides, and rather than pinch a ball. */
export class Squad {
  /** Pixels a tick, to the right, when nothing is in the way. */
  pace: number;
  /** Pixels moved in this tick. */
  private step = 0;

  constructor(
    readonly march: March,
    private readonly grid: MarchingGrid,
  ) {
    this.pace = perTick(march.speed * grid.cell.width);
  }

  /** Built on each call. */
  get bricks(): Brick[] {
    return this.grid.inRows(this.march.firstRow, this.march.lastRow);
  }

  /** Pixels a second. */
  get velocity(): Vec {
    return { x: this.step * TICKS_PER_SECOND, y: 0 };
  }

  has(target: Hit['target']): boolean {
    const { firstRow, lastRow } = this.march;
    // A guardian's bricks have rows of their own.
    const isLaid = target instanceof Brick && (target.gone || this.grid.at(target.placed) === target);
    return isLaid && target.placed.row >= firstRow && target.placed.row <= lastRow;
  }

  advance(field: Field): void {
    let [least, most] = [-PAGE_WIDTH, PAGE_WIDTH];
    for (const brick of this.bricks) {
      brick.beginTick();
      least = Math.max(least, -brick.left);
      most = Math.min(most, PAGE_WIDTH - brick.right);
    }
    const step = clamp(this.pace, least, most);
    const shoves = this.shovesOf(step, field);
    const isPinching = reportsPinch(shoves, field, (target) => this.has(target));
    if (isPinching || step !== this.pace) this.pace = -this.pace;
    this.step = isPinching ? 0 : step;
    if (isPinching) return;
    for (let row = this.march.firstRow; row <= this.march.lastRow; row++) this.grid.slideRow(row, step);
    for (const shove of shoves) catchUp(shove, this.velocity);
  }

  private shovesOf(step: number, { balls }: Field): Shove[] {
    const { origin, cell } = this.grid;
    const top = origin.y - this.march.firstRow * cell.height;
    const bottom = origin.y - (this.march.lastRow + 1) * cell.height;
    const own = {
      solids: [],
      bricksWithin: (bounds: Bounds) => this.grid.within(bounds).filter((brick) => this.has(brick)),
    };
    const shoves = [];
    for (const ball of balls) {
      if (ball.bottom > top || ball.top < bottom) continue;
      // As the bricks see it, the ball moves the other way.
      const contact = firstHit(ball, ball.radius, { x: -step, y: 0 }, own)?.contact;
      if (!contact) continue;
      const x = step - Math.sign(step) * Math.max(0, contact.distance - SKIN);
      shoves.push({ ball, move: { x, y: 0 }, point: contact.point, normal: contact.normal });
    }
    return shoves;
  }
}
