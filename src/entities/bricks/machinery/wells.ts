import { Entity } from '../../../engine/sim/entity.ts';
import { perTick } from '../../../engine/sim/units.ts';
import { cross, normalise, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/ball.ts';
import { turn } from '../../balls/direction.ts';

export class GravityWell extends Entity {
  readonly kind = 'well';

  constructor(
    id: number,
    centre: Vec,
    readonly radius: number,
    readonly pull: number,
  ) {
    super(id, centre.x, centre.y, 2 * radius, 2 * radius);
  }

  get variant(): string {
    return this.pull < 0 ? 'push' : 'pull';
  }

  reaches({ x, y }: Ball): boolean {
    return (x - this.x) * (x - this.x) + (y - this.y) * (y - this.y) < this.radius * this.radius;
  }

  /** By the distance flown, so that a fast ball takes the same curve as a slow one. */
  bend(ball: Ball, radiansPerRadius: number): void {
    const aside = cross(ball.direction, normalise(subtract(this, ball)));
    const flown = perTick(ball.speed) / this.radius;
    ball.direction = turn(ball.direction, this.pull * radiansPerRadius * flown * aside);
  }
}
