import { boundsMeet } from '../../../engine/sim/collision/bounds.ts';
import { cast, circle } from '../../../engine/sim/collision/core.ts';
import { Entity } from '../../../engine/sim/entity.ts';
import { length, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/ball.ts';
import { steepen, turn } from '../../balls/direction.ts';
import type { Field } from '../field.ts';
import { PORTAL_RADIUS } from '../levels/devices.ts';
import { isFree } from './room.ts';

/** One end of a portal. */
export class Mouth extends Entity {
  readonly kind = 'portal';
  /** Ticks for which each ball has been within the rim. */
  private readonly stays = new Map<Ball, number>();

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

  /** Takes a ball that has just come in or has stayed too long, unless something lies on the other end. */
  take(ball: Ball, field: Field, longestStay: number): boolean {
    const stay = length(subtract(ball, this)) < PORTAL_RADIUS ? (this.stays.get(ball) ?? 0) + 1 : 0;
    if (stay > 0) this.stays.set(ball, stay);
    else if (this.stays.size > 0) this.stays.delete(ball);
    const isDue = stay > longestStay || this.hasLetIn(ball);
    if (!isDue || !isFree(circle(this.exit, ball.radius), field)) return false;

    this.stays.delete(ball);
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

  /** Whether the ball's centre came over the rim in this tick. */
  private hasLetIn(ball: Ball): boolean {
    const start = { x: ball.previousX, y: ball.previousY };
    if (!boundsMeet(ball, this, subtract(start, ball))) return false;
    return cast(circle(start, 0), subtract(ball, start), circle(this, PORTAL_RADIUS), 'outside') !== null;
  }
}
