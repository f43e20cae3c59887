import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { EffectTimer } from '../../../../entities/bricks/effects/timers.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawDropIcon } from './brick-sprites.ts';
import type { BricksKit } from './bricks-kit.ts';
import { EFFECT_LOOKS } from './looks.ts';
import { drawSliced } from './sliced.ts';

const SLOT = 84;
const BAR = { width: 64, height: 5, drop: 24 };
const MARGIN = 12;

/** A row, centred on the page at `y`, of the stored split and each running effect with its seconds left. */
export function drawEffectRow(
  batch: SpriteBatch,
  { frames, flourishes }: BricksKit,
  timers: readonly EffectTimer[],
  hasSplit: boolean,
  y: number,
): void {
  const count = timers.length + Number(hasSplit);
  if (count === 0) return;
  const scale = Math.min(1, (PAGE_WIDTH - 2 * MARGIN) / (count * SLOT));
  const xOf = (slot: number): number => PAGE_WIDTH / 2 + (slot - (count - 1) / 2) * SLOT * scale;
  // A slip of paper, so that the row reads in the dark too.
  drawSliced(batch, frames.slip, PAGE_WIDTH / 2, y - 4, (count * SLOT + 20) * scale, 72 * scale);
  if (hasSplit) drawDropIcon(batch, frames, 'split', xOf(timers.length), y - 4, scale);

  timers.forEach(({ name, ticksLeft, totalTicks }, slot) => {
    const x = xOf(slot);
    const seconds = String(Math.ceil(ticksLeft / TICKS_PER_SECOND));
    drawDropIcon(batch, frames, name, x - 15 * scale, y, 0.8 * scale);
    flourishes.font.draw(batch, seconds, x + 20 * scale, y, { size: 28 * scale, tint: TINTS.ink });
    const [full, barY] = [BAR.width * scale, y - BAR.drop * scale];
    const left = (full * ticksLeft) / totalTicks;
    batch.stretch(frames.solid, x, barY, full, BAR.height, 1, TINTS.grid);
    batch.stretch(
      frames.solid,
      x - (full - left) / 2,
      barY,
      left,
      BAR.height,
      1,
      EFFECT_LOOKS[name].isBad ? TINTS.red : TINTS.hopper,
    );
  });
}
