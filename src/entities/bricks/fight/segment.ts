import type { Bounds } from '../../../engine/sim/collision/core.ts';
import { heading } from '../../../engine/sim/turns.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import { length, scale, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Hit, Obstructions, Solid } from '../../balls/ball-world.ts';
import { SKIN } from '../../balls/ball.ts';
import { firstHit } from '../../balls/first-hit.ts';
import type { Limb, Swing } from '../../balls/rules/guardian-body.ts';
import type { BarrierPart } from '../../balls/wall/barrier-part.ts';
import { Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import { catchUp, reportsPinch, type Shove } from '../machinery/shoves.ts';

const offsetOf = (swing: Swing | undefined, ticks: number): number =>
  swing ? swing.max * heading((swing.velocity * ticks) / (4 * swing.max)).y : 0;

/** The parts of a guardian that move as one. They push balls out of their way, and turn back rather than pinch one. */
export class Segment implements Obstructions {
  /** One for each part that has a body. */
  readonly solids: readonly Solid[];
  /** Ticks along its swing. It runs backward once the segment has turned back. */
  private clock = 0;
  private sense = 1;

  constructor(
    private readonly motion: Pick<Limb, 'sway' | 'bob'>,
    private readonly parts: readonly BarrierPart[],
  ) {
    this.solids = parts.flatMap(({ hull }) => hull ?? []);
  }

  bricksWithin(bounds: Bounds): readonly Brick[] {
    return this.parts.flatMap(({ grid }) => grid.within(bounds));
  }

  advance(field: Field, pace: number): void {
    for (const part of this.parts) part.beginTick();
    const clock = this.clock + this.sense * pace;
    const step = subtract(this.placeAt(clock), this.placeAt(this.clock));
    const shoves = this.shovesOf(step, field);
    if (reportsPinch(shoves, field, (target) => this.has(target))) {
      this.sense = -this.sense;
      return;
    }
    this.clock = clock;
    for (const part of this.parts) part.moveBy(step);
    for (const shove of shoves) catchUp(shove, scale(step, TICKS_PER_SECOND));
  }

  private has(target: Hit['target']): boolean {
    return target instanceof Brick
      ? this.parts.some((part) => part.owns(target))
      : this.solids.includes(target);
  }

  private placeAt(ticks: number): Vec {
    return { x: offsetOf(this.motion.sway, ticks), y: offsetOf(this.motion.bob, ticks) };
  }

  private shovesOf(step: Vec, { balls }: Field): Shove[] {
    return balls.flatMap((ball) => {
      // As the guardian sees it, the ball moves the other way.
      const contact = firstHit(ball, ball.radius, scale(step, -1), this)?.contact;
      if (!contact) return [];
      const share = 1 - Math.max(0, contact.distance - SKIN) / length(step);
      return { ball, move: scale(step, share), point: contact.point, normal: contact.normal };
    });
  }
}
