import { cast, overlaps, type Shape } from '../../engine/sim/collision/core.ts';
import { lerp, wrappedOffset } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { length, ZERO, type Vec } from '../../engine/sim/vec.ts';
import type { Hopper } from './hopper.ts';
import { body, bottomEdge, shrunk, topEdge, type Box } from './outline.ts';

/**
 * A hopper's path from where it is now to the end of the tick. Each test is made relative to its
 * target, which allows for both the target's own motion and the wrap at the page's edges.
 */
export class Sweep {
  constructor(
    private readonly hopper: Hopper,
    readonly move: Vec,
    /** The share of the tick that has passed already. */
    readonly elapsed: number,
  ) {}

  mayLandOn(target: Box): boolean {
    return this.move.y < 0 && this.isNear(target);
  }

  /** The share of the path after which falling feet cross the top edge of `target`, or snap up onto it. */
  landingOn(target: Box): number | null {
    const { feetWidth, ledgeSnap } = this.hopper.rules;
    return this.feetOn(target, feetWidth, ledgeSnap);
  }

  /** The same for a decoy, without the wide feet and the snap. */
  treadingOn(target: Box): number | null {
    return this.feetOn(target, this.hopper.rules.hurtBox.width, 0);
  }

  /** The share of the path after which the two bodies meet. */
  touching(target: Box): number | null {
    if (!this.isNear(target)) return null;
    return this.contact(body(this.hopper, this.offsetFrom(target)), target, body(target, ZERO));
  }

  /** The share of the path after which the hurt box gets `inset` deep into `target`. */
  harmedBy(target: Box, inset: number): number | null {
    if (!this.isNear(target)) return null;
    const hurtBox = body(this.hopper.rules.hurtBox, this.offsetFrom(target));
    return this.contact(hurtBox, target, body(shrunk(target, inset), ZERO));
  }

  startsWithin(target: Box): boolean {
    return this.isNear(target) && overlaps(body(this.hopper, this.offsetFrom(target)), body(target, ZERO));
  }

  private feetOn(target: Box, width: number, snap: number): number | null {
    if (!this.mayLandOn(target)) return null;
    const { height } = this.hopper;
    const offset = this.offsetFrom(target);
    const depth = (height + target.height) / 2 - offset.y;
    if (depth > 0 && depth <= snap && Math.abs(offset.x) <= (width + target.width) / 2) return 0;
    return this.contact(bottomEdge({ width, height }, offset), target, topEdge(target, ZERO));
  }

  private contact(hopperPart: Shape, target: Box, targetPart: Shape): number | null {
    const left = 1 - this.elapsed;
    const move = {
      x: this.move.x - (target.x - target.previousX) * left,
      y: this.move.y - (target.y - target.previousY) * left,
    };
    const hit = cast(hopperPart, move, targetPart, 'outside');
    return hit && (hit.distance === 0 ? 0 : hit.distance / length(move));
  }

  /** Of the hopper's two images across the page's edge, only the nearer can touch. */
  private offsetFrom({ previousX, previousY, x, y }: Box): Vec {
    return {
      x: wrappedOffset(lerp(previousX, x, this.elapsed), this.hopper.x, PAGE_WIDTH),
      y: this.hopper.y - lerp(previousY, y, this.elapsed),
    };
  }

  /** Rules out nearly everything by height, before any shape is built. */
  private isNear({ y, previousY, height }: Box): boolean {
    const travel = Math.abs(this.move.y) + Math.abs(y - previousY);
    return Math.abs(this.hopper.y - y) <= (this.hopper.height + height) / 2 + travel;
  }
}
