import { NOTEBOOK_SOUNDS } from '../../../../../../assets/sounds/themes/notebook.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { Brush, ThemeEffects } from '../theme-scene.ts';

const SHAVING_SECONDS = 0.04;

/** The blank that the eraser leaves below it, where ruling and doodles were. */
export class RubbedPage implements ThemeEffects {
  /** A world height. */
  private rubbedTo = -Infinity;
  private untilShaving = 0;

  constructor(private readonly brush: Brush<'rubbed' | 'shaving'>) {}

  drawBack(page: SpriteBatch): void {
    const { frames, game, moment } = this.brush;
    // Until its first tick, a boss is above the page.
    const boss = game.finale?.ticks === 1 ? undefined : game.finale?.boss;
    if (boss?.variant === 'eraser') {
      this.rubbedTo = Math.max(this.rubbedTo, lerp(boss.previousY, boss.y, moment.blend) + 20);
      if (moment.elapsed > 0) this.scrub(boss.x, boss.y);
    }
    const top = this.rubbedTo - moment.cameraY;
    if (top < -frames.rubbed.height) return;
    page.draw(frames.rubbed, PAGE_WIDTH / 2, top);
    const blank = top - frames.rubbed.height / 2 + 4;
    if (blank > 0)
      page.stretch(frames.solid, PAGE_WIDTH / 2, blank / 2, PAGE_WIDTH + 2, blank + 2, 1, TINTS.white);
  }

  private scrub(x: number, y: number): void {
    const { flourishes, frames, moment, sound } = this.brush;
    const { random, stains } = flourishes;
    sound.sustain(NOTEBOOK_SOUNDS.rubbing);
    if ((this.untilShaving -= moment.elapsed) > 0) return;
    this.untilShaving = SHAVING_SECONDS;
    const flung = {
      velocityX: random.between(-260, 260),
      drag: 4,
      angle: random.between(0, 6),
      seconds: 1.4,
    };
    stains.emit(frames.shaving, x + random.between(-90, 90), y - 30, flung);
  }
}
