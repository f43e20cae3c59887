import { scatter } from '../../../../../../assets/art/shapes.ts';
import { SEA_SOUNDS } from '../../../../../../assets/sounds/themes/sea.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { wrap } from '../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../../engine/sim/units.ts';
import { chapterAt } from '../../../../../entities/climb/chapters.ts';
import type { ClimbEvent } from '../../../../../entities/climb/events.ts';
import {
  CURRENT,
  currentAt,
  currentNear,
} from '../../../../../entities/climb/rules/v2/themes/sea/currents.ts';
import type { Brush, ThemeEffects } from '../theme-scene.ts';

const DEEP = 0x1f7fb5;
const LANES = 7;
/** What is carried comes round again this far beyond the page. */
const OVERSHOOT = 60;
const FIZZ = { drag: 3, gravity: -500, spin: 0, seconds: 0.7 };

/** Currents, and the fizz that the hopper stirs up. */
export class Water implements ThemeEffects {
  constructor(private readonly brush: Brush<'fizz' | 'sprat' | 'stream'>) {}

  react(event: ClimbEvent): void {
    const { flourishes, frames, presence, sound } = this.brush;
    if (event.type === 'landed' && presence > 0.5)
      flourishes.burst(frames.fizz, event, 3, 200, { ...FIZZ, scale: 0.7 });
    if (event.type !== 'platform-acted' || event.variant !== 'bubble') return;
    flourishes.burst(frames.fizz, event, 9, 420, FIZZ);
    sound.play(SEA_SOUNDS.boarding);
  }

  drawUnder(world: SpriteBatch): void {
    const { game, moment, sound } = this.brush;
    const { spacing } = CURRENT;
    for (
      let height = moment.cameraY - spacing;
      height < moment.cameraY + PAGE_HEIGHT + spacing;
      height += spacing
    ) {
      const band = currentNear(height);
      if (this.flowsAt(band.y)) this.drawCurrent(world, band.y, band.direction);
    }
    const { y } = game.leader;
    if (moment.elapsed > 0 && currentAt(y) !== 0 && this.flowsAt(y)) sound.sustain(SEA_SOUNDS.current);
  }

  /** A mode may take the sea's looks without its rule. */
  private flowsAt(height: number): boolean {
    const { theme, guest } = chapterAt(this.brush.game.chapters, height);
    return [theme, guest].some((one) => one?.name === 'sea' && one.rule.tick !== undefined);
  }

  private drawCurrent(batch: SpriteBatch, y: number, direction: number): void {
    const { frames, moment } = this.brush;
    const { height, edge, speed } = CURRENT;
    for (const depth of [height, height - 2 * edge])
      batch.stretch(frames.solid, PAGE_WIDTH / 2, y, PAGE_WIDTH + 2, depth, 0.16, DEEP);
    const carried = direction * speed * TICKS_PER_SECOND * moment.seconds;
    const round = PAGE_WIDTH + 2 * OVERSHOOT;
    for (let lane = 0; lane < LANES; lane++) {
      const laneY = y + ((lane + 0.5) / LANES - 0.5) * (height - edge);
      const place = (offset: number): number =>
        wrap(carried * (1 + 0.4 * scatter(lane)) + lane * 250 + offset, round) - OVERSHOOT;
      batch.draw(frames.stream, place(0), laneY, direction, 1, 0, 0.75);
      const wiggle = 0.2 * Math.sin(moment.seconds * 12 + lane);
      batch.draw(frames.sprat, place(round / 2), laneY, direction, 1, wiggle, 0.7);
    }
  }
}
