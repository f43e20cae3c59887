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

const TAG_SIZE = 30;
const NOTE_SIZE = 22;
const TAG_MARGIN = 20;
const TAG_HEIGHT = 66;
const TAG_DROP = 59;
const INK_ARROWS = 5;

export const isBetOn = ({ arena, rules }: BreakthroughGame): boolean =>
  rules.stay !== undefined && arena.phase === 'fighting' && arena.isOpen && !arena.barrier.isBare;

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
    const { arena } = this.game;
    const [draught] = arena.draughts;
    const isOn = isBetOn(this.game);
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
  }

  /** On the page, over the ink. Each choice is named under the floor, below its own part of the arena. */
  drawTerms(batch: SpriteBatch, cameraY: number, inkY: number): void {
    const { arena, kit } = this.game;
    const [draught] = arena.draughts;
    if (this.shown === 0 || !draught) return;
    for (let index = 0; index < INK_ARROWS; index++) {
      const risen = wrap(this.clock * 0.9 + index * 0.4, 1);
      const [x, y] = [((index + 0.5) / INK_ARROWS) * PAGE_WIDTH, inkY - cameraY + lerp(-16, 44, risen)];
      batch.draw(this.kit.frames.arrow, x, y, 0.8, 0.8, 0, 4 * risen * (1 - risen), TINTS.violet);
    }
    const { left, right } = draught;
    const [x, y] = [(left + right) / 2, arena.floorY - cameraY - TAG_DROP];
    const factor = kit.stats.stayPay * (1 + arena.extraCredits);
    if (factor !== this.pay.factor) this.pay = { factor, text: t('bet.stay', { pay: factor }) };
    const isLeft = x < PAGE_WIDTH / 2;
    const room = isLeft ? PAGE_WIDTH - right : left;
    this.drawTag(batch, t('bet.leave'), x, y, right - left, 0xa8dcfa);
    this.drawTag(
      batch,
      this.pay.text,
      isLeft ? right + room / 2 : room / 2,
      y,
      room - 8,
      TINTS.yellow,
      t('bet.risk'),
    );
  }

  private drawTag(
    batch: SpriteBatch,
    text: string,
    x: number,
    y: number,
    room: number,
    tint: number,
    note = '',
  ): void {
    const {
      flourishes: { font },
      frames,
    } = this.kit;
    const width = Math.max(font.widthOf(text, TAG_SIZE), font.widthOf(note, NOTE_SIZE));
    const fit = Math.min(1, (room - TAG_MARGIN) / width);
    drawSliced(batch, frames.slip, x, y, width * fit + TAG_MARGIN, TAG_HEIGHT, this.shown, tint);
    font.draw(batch, text, x, note ? y + 12 : y, { size: TAG_SIZE * fit, tint: TINTS.ink }, this.shown);
    font.draw(batch, note, x, y - 14, { size: NOTE_SIZE * fit, tint: TINTS.ink }, this.shown);
  }
}
