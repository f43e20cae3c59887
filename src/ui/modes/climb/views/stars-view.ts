import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { World } from '../../../../entities/climb/world.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';

/** Semitones for the stars of a row. A longer row goes round the last three. */
const SCALE = [-7, -5, -3, 0, 2, 5, 7, 9, 12];
/** Seconds without a star, after which the scale starts again. */
const ROW_GAP = 2.5;

/** The stars on the course, and the scale that catching them plays. It draws in the world. */
export class StarsView {
  private caughtAt = -Infinity;
  private row = 0;

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: Pick<World, 'stars'>,
  ) {}

  catch(at: Vec): void {
    const { flourishes, frames, moment, sound } = this.kit;
    this.row = moment.seconds - this.caughtAt > ROW_GAP ? 0 : this.row + 1;
    if (this.row === SCALE.length) this.row -= 3;
    this.caughtAt = moment.seconds;
    sound.play(STAKE_SOUNDS.star, SCALE[this.row]);
    flourishes.particles.emit(frames['big-star'], at.x, at.y, { growth: 2, spin: 5, fade: 1, seconds: 0.2 });
    flourishes.burst(frames.glint, at, 5, 300, { tint: TINTS.yellow, drag: 4, growth: 0.3, seconds: 0.45 });
  }

  draw(batch: SpriteBatch): void {
    const { frames, moment } = this.kit;
    for (const { x, y } of this.world.stars) {
      // A wave runs along each row.
      const sway = Math.sin(moment.seconds * 4 + (x + y) / 70);
      const size = 0.92 + 0.06 * sway;
      batch.draw(frames['big-star'], x, y + 3 * sway, size, size, 0.16 * Math.cos(moment.seconds * 3 + x));
    }
  }
}
