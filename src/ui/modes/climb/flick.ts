import { add, scale, ZERO, type Vec } from '../../../engine/sim/vec.ts';

/** Of a finger's recent motion, the share that is still remembered a tick later: about 0.1 s in all. */
const MEMORY = 0.92;
/** In page pixels of recent motion. The finger must slow to the second before it can flick again. */
const DEPTH = { flicks: 34, rests: 10 };
/** A steering thumb sweeps in an arc, so a flick must be this much steeper than it is wide. */
const STEEPNESS = 1.3;

/** Finds quick downward flicks in a drag. */
export class Flick {
  private recent = ZERO;
  private isSpent = false;

  /** `by` has y up. */
  drag(by: Vec): void {
    this.recent = add(this.recent, by);
  }

  /** Call once a tick. True once for each flick. */
  next(): boolean {
    const { x, y } = this.recent;
    const isFlick = !this.isSpent && -y > DEPTH.flicks && -y > STEEPNESS * Math.abs(x);
    this.isSpent = isFlick || (this.isSpent && -y > DEPTH.rests);
    this.recent = scale(this.recent, MEMORY);
    return isFlick;
  }
}
