import { Entity } from '../../engine/sim/entity.ts';
import { patrolPosition, type Patrol } from './patrol.ts';

/** A part of the course that may patrol sideways, up and down, or both. */
export abstract class CoursePart extends Entity {
  patrol: Patrol | null = null;
  lift: Patrol | null = null;

  /** Puts it where the end of `tick` finds it, however late in the run it was laid. */
  moveTo(tick: number): void {
    if (this.patrol) {
      this.previousX = patrolPosition(this.patrol, tick - 1);
      this.x = patrolPosition(this.patrol, tick);
    }
    if (this.lift) {
      this.previousY = patrolPosition(this.lift, tick - 1);
      this.y = patrolPosition(this.lift, tick);
    }
  }
}
