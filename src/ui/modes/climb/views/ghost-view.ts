import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import { formatNumber } from '../../../text/format.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { BELOW_TOP_BAR } from '../../../views/paper.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';
import { HopperFigure } from './hopper-figure.ts';
import { HOPPER_REACH } from './hopper-view.ts';
import { ITEM_LOOKS } from './looks.ts';
import type { Ghost } from '../../../views/game-view.ts';
import { GHOST_ALPHA, GHOST_LABEL, ghostName } from '../../../views/ghost.ts';

/** How far the ghost's centre may be past an edge and still be seen. */
const OVERHANG = 30;
/** The gap is shown in steps of this many pixels, so that it can be read as it changes. */
const GAP_STEP = 50;

/** The hopper of an earlier run: see-through, silent, and pointed at when it is off the page. */
export class GhostView {
  private readonly figure: HopperFigure;
  private readonly name: string;
  private readonly endLabel: string;
  private wasFalling = false;

  constructor(
    private readonly kit: ClimbKit,
    private readonly ghost: Ghost<ClimbGame>,
  ) {
    this.name = ghostName(ghost.name, kit.flourishes.font);
    this.endLabel = t('ghost.end', { name: this.name });
    this.figure = new HopperFigure(kit.frames, 'blue ');
  }

  /** Draws on the page. */
  draw(batch: SpriteBatch, cameraY: number, blend: number, seconds: number): void {
    const { figure } = this;
    const { hoppers, startY, score } = this.ghost.game;
    const [hopper] = hoppers;
    if (!hopper || this.ghost.isDone()) {
      this.drawEnd(batch, startY + score - cameraY);
      return;
    }
    const x = lerp(hopper.previousX, hopper.x, blend);
    const y = lerp(hopper.previousY, hopper.y, blend) - cameraY;
    if (this.wasFalling && hopper.state !== 'falling') figure.bounce();
    this.wasFalling = hopper.state === 'falling';
    figure.worn = hopper.boost ? ITEM_LOOKS[hopper.boost].worn : undefined;
    figure.advance(seconds, hopper.steerVelocity, hopper.velocityY);

    if (y > BELOW_TOP_BAR + OVERHANG) {
      this.point(batch, x, BELOW_TOP_BAR - 24, 1, y - BELOW_TOP_BAR);
      return;
    }
    if (y < -OVERHANG) {
      this.point(batch, x, 24, -1, -y);
      return;
    }
    drawWrapped(x, HOPPER_REACH, (copy) => figure.draw(batch, copy, y, 1, GHOST_ALPHA));
    this.label(batch, this.name, x, y + 68 < BELOW_TOP_BAR - 12 ? y + 68 : y - 58);
  }

  /** `way` is 1 for up and -1 for down. */
  private point(batch: SpriteBatch, x: number, y: number, way: number, gap: number): void {
    batch.draw(this.kit.frames.arrow, clamp(x, 20, PAGE_WIDTH - 20), y, 1, way, 0, 0.9, TINTS.violet);
    this.label(
      batch,
      `${this.name} · ${formatNumber(Math.ceil(gap / GAP_STEP) * GAP_STEP)}`,
      x,
      y - way * 32,
    );
  }

  /** Where its run ended. The label is on the left, since that of the best score is on the right. */
  private drawEnd(batch: SpriteBatch, y: number): void {
    if (y < -OVERHANG || y > BELOW_TOP_BAR + OVERHANG) return;
    for (let x = 25; x < PAGE_WIDTH; x += 26)
      batch.draw(this.kit.frames.dash, x, y, 0.8, 0.7, 0, 0.8, TINTS.violet);
    this.label(batch, this.endLabel, 190, y + 20);
  }

  private label(batch: SpriteBatch, text: string, x: number, y: number): void {
    const { font } = this.kit.flourishes;
    const reach = font.widthOf(text, GHOST_LABEL.size) / 2 + 6;
    font.draw(batch, text, clamp(x, reach, PAGE_WIDTH - reach), y, GHOST_LABEL, 0.85);
  }
}
