import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';

/** A shorter wait passes without a word. */
const PATIENCE_MS = 250;
/** Once a wait has been noticed, the player gets this long to take hold again. */
const READY_MS = 900;
const Y = 700;
const STYLE = { size: 32, tint: TINTS.ink };
const NOTE_STYLE = { ...STYLE, size: 27, halo: TINTS.white };

/** Holds the game while a theme that it needs is on its way, and says so. */
export class WaitNotice {
  private waitedMs = 0;
  private readyMs = 0;

  constructor(private readonly kit: ClimbKit) {}

  /** Advances by one frame, and returns whether the game must hold still in it. */
  holds(elapsedMs: number): boolean {
    if (this.kit.casts.awaited) {
      this.waitedMs += elapsedMs;
      if (this.waitedMs > PATIENCE_MS) this.readyMs = READY_MS;
      return true;
    }
    this.waitedMs = 0;
    this.readyMs = Math.max(0, this.readyMs - elapsedMs);
    return this.readyMs > 0;
  }

  /** Draws on the page. */
  draw(batch: SpriteBatch): void {
    if (this.readyMs === 0) return;
    const { casts, flourishes, frames } = this.kit;
    const { awaited } = casts;
    const text = t(!awaited ? 'wait.ready' : awaited.hasFailed ? 'wait.failed' : 'wait.loading');
    batch.draw(frames.swipe, PAGE_WIDTH / 2, Y, 1.02, 1.5, -0.02, 1, awaited ? TINTS.yellow : TINTS.green);
    flourishes.font.draw(batch, text, PAGE_WIDTH / 2, Y, STYLE);
    if (!awaited) return;
    // Some browsers never fetch a module again once it has failed.
    if (awaited.hasFailed) flourishes.font.draw(batch, t('wait.reload'), PAGE_WIDTH / 2, Y - 66, NOTE_STYLE);
    const phase = this.waitedMs / 130;
    const [x, y] = [PAGE_WIDTH / 2 + 130 * Math.sin(phase / 6), Y + 84 + 7 * Math.sin(phase * 2)];
    batch.draw(frames['fountain-pen'], x + 45, y, 0.8);
  }
}
