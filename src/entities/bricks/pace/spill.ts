import { freeGone } from '../../../engine/sim/entity.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { spillStars, type Star } from '../../balls/star.ts';
import type { Field } from '../field.ts';
import type { PaceRules } from './pace-rules.ts';

const NO_FLOOR = { floor: [] };

/** The stars on the page. One that comes near the paddle flies into it. */
export class Spill {
  readonly stars: Star[] = [];

  constructor(
    private readonly field: Field,
    private readonly rules: PaceRules['stars'],
  ) {}

  throwOut(at: Vec, worth: number, burstSpeed = this.rules.burstSpeed): void {
    const { field } = this;
    const rules = { ...this.rules, burstSpeed };
    spillStars(this.stars, at, worth, { rules, random: field.random, nextId: () => field.nextId() });
  }

  /** Makes every star fly to the paddle. */
  gather(): void {
    for (const star of this.stars) star.variant = 'homing';
  }

  tick(): void {
    const { field, rules, stars } = this;
    const { paddle } = field;
    const scene = { rules, world: NO_FLOOR, restY: 0, homeX: paddle.x, homeY: paddle.top + 1 };
    let caught = 0;
    for (const star of stars) {
      star.move(scene);
      const { id, worth, x, y } = star;
      const gap = Math.max(
        Math.abs(x - paddle.x) - paddle.width / 2,
        Math.abs(y - paddle.y) - paddle.height / 2,
      );
      if (gap <= rules.reach) star.variant = 'homing';
      star.gone = gap <= rules.size / 2 || y < -rules.size;
      if (gap > rules.size / 2) continue;
      caught += worth;
      field.emit({ type: 'star-caught', id, worth, x, y });
    }
    freeGone(stars);
    if (caught === 0) return;
    field.game.starsCaught += caught;
    field.addPoints(caught * rules.points, paddle);
  }
}
