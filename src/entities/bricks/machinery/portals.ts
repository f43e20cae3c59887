import { boundsMeet } from '../../../engine/sim/collision/bounds.ts';
import { cast, circle } from '../../../engine/sim/collision/core.ts';
import { Entity } from '../../../engine/sim/entity.ts';
import { subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/ball.ts';
import { steepen, turn } from '../../balls/direction.ts';
import type { Field } from '../field.ts';
import { PORTAL_RADIUS } from '../levels/devices.ts';
import { isFree } from './room.ts';

/** One end of a portal. */
export class Mouth extends Entity {
  readonly kind = 'portal';

  constructor(
    id: number,
    /** Which of the level's portals it belongs to, from 0. */
    readonly pair: number,
    { x, y }: Vec,
    /** The other end's centre. */
    readonly exit: Vec,
  ) {
    super(id, x, y, 2 * PORTAL_RADIUS, 2 * PORTAL_RADIUS);
  }

  get variant(): string {
    return `${this.pair}`;
  }

  /** Takes a ball whose centre came over the rim in this tick, unless something lies on the other end. */
  take(ball: Ball, field: Field): boolean {
    const start = { x: ball.previousX, y: ball.previousY };
    if (!boundsMeet(ball, this, subtract(start, ball))) return false;
    if (!cast(circle(start, 0), subtract(ball, start), circle(this, PORTAL_RADIUS), 'outside')) return false;
    if (!isFree(circle(this.exit, ball.radius), field)) return false;

    const from = { x: ball.x, y: ball.y };
    ({ x: ball.x, y: ball.y } = this.exit);
    ball.beginTick();
    // It counts as a rebound, so that a ball cannot fall from one end into the other for ever.
    const { trueRebounds, wobble } = field.physics;
    if (++ball.idleRebounds > trueRebounds) {
      ball.direction = steepen(turn(ball.direction, field.random.between(-wobble, wobble)));
    }
    field.emit({ type: 'ball-warped', id: ball.id, pair: this.pair, from, ...this.exit });
    return true;
  }
}
