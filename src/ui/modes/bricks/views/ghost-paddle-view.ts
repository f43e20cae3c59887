import { PADDLE_BODY } from '../../../../../assets/art/bricks/paddle.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import { formatNumber } from '../../../text/format.ts';
import type { Ghost } from '../../../views/game-view.ts';
import { GHOST_ALPHA, GHOST_LABEL, ghostName } from '../../../views/ghost.ts';
import type { BricksKit } from './bricks-kit.ts';
import { drawSliced } from './sliced.ts';

/** Under the player's own paddle, so that the two are never confused. */
const DROP = 30;

/** The paddle of an earlier run, with its score at this moment. Its balls would only mislead, and are not drawn. */
export class GhostPaddleView {
  private readonly name: string;

  constructor(
    private readonly kit: BricksKit,
    private readonly ghost: Ghost<BricksGame>,
  ) {
    this.name = ghostName(ghost.name, kit.flourishes.font);
  }

  draw(batch: SpriteBatch, blend: number): void {
    const { frames, flourishes } = this.kit;
    const { paddle, score } = this.ghost.game;
    const x = this.ghost.isDone() ? paddle.x : lerp(paddle.previousX, paddle.x, blend);
    const y = paddle.y - DROP;
    drawSliced(
      batch,
      frames.paddle,
      x,
      y,
      paddle.width + frames.paddle.width - PADDLE_BODY.width,
      frames.paddle.height,
      GHOST_ALPHA,
    );
    const text = `${this.name} · ${formatNumber(score)}`;
    const reach = flourishes.font.widthOf(text, GHOST_LABEL.size) / 2 + 6;
    flourishes.font.draw(batch, text, clamp(x, reach, PAGE_WIDTH - reach), y, GHOST_LABEL, 0.85);
  }
}
