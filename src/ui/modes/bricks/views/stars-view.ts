import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Star } from '../../../../entities/balls/star.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { pitchOfChain } from './wall-view.ts';
import type { BricksKit } from './bricks-kit.ts';

/** Seconds. Catches closer than the first share a note, and a gap of the second starts the scale again. */
const NOTE_GAP = 0.05;
const RUN_GAP = 0.7;
/** At the top of its scale, a run goes round this many notes. */
const TOP_NOTES = { from: 9, count: 4 };
/** A resting star shrinks over its last ticks. */
const WILT_TICKS = 40;
/** Stars are drawn smaller as they grow in number, so that paper shows between them. */
const CROWD = { count: 350, size: 0.68 };
const SINKING = { size: 0.7, alpha: 0.45 };

/** The stars, and the scale that catching them plays. It draws in the world. */
export class StarsView {
  private clock = 0;
  private caughtAt = -Infinity;
  private run = 0;
  private size = 1;

  constructor(private readonly kit: BricksKit) {}

  catch({ x, y }: Vec): void {
    const { flourishes, frames, sound } = this.kit;
    const gap = this.clock - this.caughtAt;
    if (gap < NOTE_GAP) return;
    this.caughtAt = this.clock;
    this.run = gap > RUN_GAP ? 1 : this.run + 1;
    const { from, count } = TOP_NOTES;
    const step = this.run < from ? this.run : from + ((this.run - from) % count);
    sound.play(BRICKS_SOUNDS.star, pitchOfChain(step) - 7);
    flourishes.particles.emit(frames.twinkle, x, y, {
      tint: TINTS.orange,
      growth: 2.6,
      spin: 4,
      fade: 0.7,
      seconds: 0.25,
    });
  }

  draw(batch: SpriteBatch, stars: readonly Star[], blend: number, seconds: number): void {
    const frame = this.kit.frames['gold-star'];
    this.clock += seconds;
    this.size = ease(this.size, lerp(1, CROWD.size, Math.min(1, stars.length / CROWD.count)), 4, seconds);
    for (const star of stars) {
      const { id, variant, worth } = star;
      const sway = Math.sin(this.clock * (4 + (id % 5) / 2) + id);
      let x = lerp(star.previousX, star.x, blend);
      let y = lerp(star.previousY, star.y, blend);
      let size = this.size * (worth > 1 ? Math.min(1.35, 1 + 0.1 * Math.log2(worth)) : 1);
      let breadth = 1;
      let angle = 0.15 * sway;
      let alpha = 1;
      if (variant === 'hanging') {
        y += 3 * sway;
        size = 1.3;
      } else if (variant === 'resting') {
        y += 3 * Math.abs(sway);
        size *= lerp(SINKING.size, 1, Math.min(1, star.restTicksLeft / WILT_TICKS));
      } else if (variant === 'sinking') {
        ({ size, alpha } = SINKING);
        angle = sway;
      } else {
        // It tilts and turns edge-on, as a scrap of paper does.
        x += 4 * sway;
        breadth -= 0.45 * sway * sway;
        angle = 0.6 * sway + id;
      }
      // One call for hundreds of stars, which V8 then inlines.
      batch.draw(frame, x, y, size * breadth, size, angle, alpha);
    }
  }
}
