import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp, wrap } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { mustBreak } from '../../../../entities/balls/kinds.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawSliced } from '../../bricks/views/sliced.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

const TAG = { size: 27, tint: TINTS.ink };
const TAG_HEIGHT = 42;
const INK_ARROWS = 5;

/** Stay or leave: the rest of the wall shines, the ink shows that it rises, and the exit fills as it takes hold. */
export class BetView {
  private clock = 0;
  /** From 0 to 1. */
  private shown = 0;
  private grip = 0;
  private pay = { factor: 0, text: '' };

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {}

  /** In the world, behind the bricks. */
  draw(batch: SpriteBatch, seconds: number): void {
    const { frames } = this.kit;
    const { arena, kit, rules } = this.game;
    const [draught] = arena.draughts;
    const isOn =
      rules.stay !== undefined && arena.phase === 'fighting' && arena.isOpen && !arena.barrier.isBare;
    this.clock += seconds;
    this.shown = isOn ? ease(this.shown, 1, 8, seconds) : 0;
    this.grip = ease(this.grip, arena.draughtGrip, 25, seconds);
    if (!isOn || !draught) return;
    for (const { variant, x, y, width, height } of arena.barrier.bricks) {
      const rim = 36 + 8 * Math.sin(this.clock * 5 + x / 60);
      if (mustBreak(variant))
        batch.stretch(frames.glow, x, y, width + rim + 14, height + rim, this.shown, TINTS.yellow);
    }
    const { left, right } = draught;
    const x = (left + right) / 2;
    const height = arena.barrier.bottom - arena.floorY;
    batch.stretch(
      frames.solid,
      x,
      arena.floorY + height / 2,
      right - left,
      height,
      0.14 * this.shown,
      TINTS.blue,
    );
    batch.stretch(
      frames.solid,
      x,
      arena.floorY + (height * this.grip) / 2,
      right - left,
      height * this.grip,
      0.4,
      TINTS.hopper,
    );
    const y = arena.barrier.bottom - 32;
    const factor = kit.stats.stayPay;
    if (factor !== this.pay.factor) this.pay = { factor, text: t('bet.stay', { pay: factor }) };
    this.drawTag(batch, t('bet.leave'), x, y, 0xbfe4fa);
    this.drawTag(
      batch,
      this.pay.text,
      x < PAGE_WIDTH / 2 ? (right + PAGE_WIDTH) / 2 : left / 2,
      y,
      TINTS.yellow,
    );
  }

  /** On the page, over the ink, whose surface is at `y`. */
  drawRise(batch: SpriteBatch, y: number): void {
    for (let index = 0; index < INK_ARROWS && this.shown > 0; index++) {
      const risen = wrap(this.clock * 0.9 + index * 0.4, 1);
      const alpha = this.shown * 4 * risen * (1 - risen);
      const x = ((index + 0.5) / INK_ARROWS) * PAGE_WIDTH;
      batch.draw(this.kit.frames.arrow, x, y + lerp(-26, 34, risen), 0.8, 0.8, 0, alpha, TINTS.violet);
    }
  }

  private drawTag(batch: SpriteBatch, text: string, x: number, y: number, tint: number): void {
    const { flourishes, frames } = this.kit;
    drawSliced(
      batch,
      frames.slip,
      x,
      y,
      flourishes.font.widthOf(text, TAG.size) + 26,
      TAG_HEIGHT,
      this.shown,
      tint,
    );
    flourishes.font.draw(batch, text, x, y, TAG, this.shown);
  }
}
