import { mayReach } from '../../../engine/sim/collision/outline/covers.ts';
import { movedBy, type Shape } from '../../../engine/sim/collision/shapes.ts';
import { NEAR } from '../../../engine/sim/collision/tolerance.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Solid } from '../ball-world.ts';

const MOST_STEPS_OWED = 256;

/** An unbreakable body that moves in every tick. Its shape is made anew only when something comes close. */
export class Hull implements Solid {
  readonly surface = 'obstacle';
  /** Since `last` was made. Replays depend on the rounding of each, so their sum is no stand-in. */
  private steps: Vec[] = [];
  private readonly sum = { x: 0, y: 0 };

  constructor(private last: Shape) {}

  get shape(): Shape {
    if (this.steps.length > 0) this.catchUp();
    return this.last;
  }

  moveBy(step: Vec): void {
    this.sum.x += step.x;
    this.sum.y += step.y;
    if (this.steps.push(step) === MOST_STEPS_OWED) this.catchUp();
  }

  mayReach(x: number, y: number, reach: number): boolean {
    // Most balls are far below it.
    if (y - this.sum.y + reach + NEAR < this.last.bounds.bottom) return false;
    return mayReach(this.last, { x: x - this.sum.x, y: y - this.sum.y }, reach + NEAR);
  }

  private catchUp(): void {
    this.last = movedBy(this.last, ({ x, y }) => {
      for (const step of this.steps) {
        x += step.x;
        y += step.y;
      }
      return { x, y };
    });
    this.steps = [];
    this.sum.x = this.sum.y = 0;
  }
}
