import { mergeBounds } from '../../../engine/sim/collision/bounds.ts';
import type { Shape } from '../../../engine/sim/collision/core.ts';
import { inverse, place, toWorld, type Pose } from '../../../engine/sim/collision/pose.ts';
import { posed, push, type Posed } from '../../../engine/sim/collision/posed.ts';
import { Entity } from '../../../engine/sim/entity.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import { scale, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Solid } from '../../balls/ball-world.ts';
import { SKIN } from '../../balls/ball.ts';
import type { Field } from '../field.ts';
import { moves } from '../levels/devices.ts';
import { poseAt, type Track } from '../levels/track.ts';
import { catchUp, reportsPinch, type Shove } from './shoves.ts';

/** A solid that follows a track, which may keep it still. Its box is the bounds of its pose. */
export class Mover extends Entity implements Solid {
  readonly surface = 'obstacle';
  readonly variant: string = 'normal';
  /** Ticks along its track. It runs backward once the mover has turned back. */
  clock = 0;
  previousClock = 0;
  posed: Posed;
  private previousPose: Pose;
  private sense = 1;

  constructor(
    id: number,
    readonly kind: 'obstacle' | 'bumper' | 'switch',
    drawn: Shape,
    readonly track: Track,
  ) {
    super(id, 0, 0, 0, 0);
    this.posed = posed(drawn, poseAt(track, 0));
    this.previousPose = this.posed.pose;
    this.fitBox();
    this.beginTick();
  }

  /** Built on each call. */
  get shape(): Shape {
    return place(this.posed.shape, this.posed.pose);
  }

  /** Moves on by a tick and pushes balls out of its way. Rather than pinch one, it turns back. */
  advance(field: Field): void {
    if (!moves(this.track)) return;
    this.beginTick();
    this.previousClock = this.clock;
    this.previousPose = this.posed.pose;
    const next = posed(this.posed.shape, poseAt(this.track, (this.clock + this.sense) / TICKS_PER_SECOND));
    const shoves = this.shovesOnWayTo(next, field);
    if (reportsPinch(shoves, field, (other) => other === this)) {
      this.sense = -this.sense;
      return;
    }
    this.clock += this.sense;
    this.posed = next;
    this.fitBox();
    for (const shove of shoves) catchUp(shove, this.velocityAt(shove.point));
  }

  /** Of its surface at a point, in pixels a second. */
  velocityAt(point: Vec): Vec {
    const before = toWorld(toWorld(point, inverse(this.posed.pose)), this.previousPose);
    return scale(subtract(point, before), TICKS_PER_SECOND);
  }

  private shovesOnWayTo(next: Posed, { balls }: Field): Shove[] {
    const { left, right, bottom, top } = mergeBounds(this.posed.bounds, next.bounds);
    const shoves = [];
    for (const ball of balls) {
      const reach = ball.radius + SKIN;
      if (ball.y < bottom - reach || ball.y > top + reach || ball.x < left - reach || ball.x > right + reach)
        continue;
      const found = push(ball.shape, this.posed, next.pose, SKIN);
      if (found) shoves.push({ ball, ...found });
    }
    return shoves;
  }

  private fitBox(): void {
    const { left, right, bottom, top } = this.posed.bounds;
    this.x = (left + right) / 2;
    this.y = (bottom + top) / 2;
    this.width = right - left;
    this.height = top - bottom;
  }
}
