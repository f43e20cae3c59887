import { cast, overlaps } from '../../engine/sim/collision/index.ts';
import type { Entity } from '../../engine/sim/entity.ts';
import { lerp, wrappedOffset } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { length, ZERO, type Vec } from '../../engine/sim/vec.ts';
import { body, bottomEdge, topEdge, type Outline } from './outline.ts';

/**
 * A hopper's path from where it is now to the end of the tick. Each test is made as the target sees
 * it, which takes care of both the target's own motion and the wrap at the page's edges.
 */
export class Sweep {
  constructor(
    private readonly hopper: Entity,
    readonly move: Vec,
    /** The share of the tick that has passed already. */
    readonly elapsed: number,
  ) {}

  /** The share of the path after which falling feet cross the top edge of `target`. */
  landingOn(target: Entity): number | null {
    return this.move.y < 0 ? this.contact(bottomEdge, target, topEdge) : null;
  }

  /** The share of the path after which the two bodies meet. */
  touching(target: Entity): number | null {
    return this.contact(body, target, body);
  }

  startsWithin(target: Entity): boolean {
    return this.isNear(target) && overlaps(body(this.hopper, this.offsetFrom(target)), body(target, ZERO));
  }

  private contact(hopperPart: Outline, target: Entity, targetPart: Outline): number | null {
    if (!this.isNear(target)) return null;
    const left = 1 - this.elapsed;
    const move = {
      x: this.move.x - (target.x - target.previousX) * left,
      y: this.move.y - (target.y - target.previousY) * left,
    };
    const mover = hopperPart(this.hopper, this.offsetFrom(target));
    const hit = cast(mover, move, targetPart(target, ZERO), 'outside');
    return hit && (hit.distance === 0 ? 0 : hit.distance / length(move));
  }

  /** Of the hopper's two images across the page's edge, only the nearer can touch. */
  private offsetFrom({ previousX, previousY, x, y }: Entity): Vec {
    return {
      x: wrappedOffset(lerp(previousX, x, this.elapsed), this.hopper.x, PAGE_WIDTH),
      y: this.hopper.y - lerp(previousY, y, this.elapsed),
    };
  }

  /** Rules out nearly everything by height, before any shape is built. */
  private isNear({ y, previousY, height }: Entity): boolean {
    const travel = Math.abs(this.move.y) + Math.abs(y - previousY);
    return Math.abs(this.hopper.y - y) <= (this.hopper.height + height) / 2 + travel;
  }
}
