import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Brick } from '../../../../entities/balls/wall/brick.ts';
import { isShielded } from '../../../../entities/balls/index.ts';
import type { Threat } from '../../../../entities/breakthrough/attacks/threat.ts';
import { attackerOf } from '../../../../entities/breakthrough/barrier/legend.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { windUpOf } from '../../bricks/views/guardians/threat-looks.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** The cell that the drawings fill. */
const DRAWN = { width: 52, height: 32 };
const HITS = { size: 23, tint: TINTS.ink, halo: TINTS.white };

/** The bricks that attack, and the shields over other bricks. They draw in the world, over the wall. */
export class FightingBricksView {
  private clock = 0;

  constructor(private readonly kit: BreakthroughKit) {}

  draw(
    batch: SpriteBatch,
    bricks: readonly Brick[],
    threats: readonly Threat[],
    blend: number,
    seconds: number,
  ): void {
    const { flourishes, frames } = this.kit;
    const guard = frames['brick-guard'];
    this.clock += seconds;
    for (const brick of bricks) {
      const kind = attackerOf(brick);
      if (brick.gone || (!kind && !isShielded(brick))) continue;
      const x = lerp(brick.previousX, brick.x, blend);
      const y = lerp(brick.previousY, brick.y, blend);
      const [across, up] = [brick.width / DRAWN.width, brick.height / DRAWN.height];
      if (kind) {
        const windUp = windUpOf(brick, threats);
        const size = 1.04 + 0.03 * Math.sin(this.clock * 4 + brick.id) + 0.2 * windUp;
        batch.draw(
          frames[`brick-${kind}`],
          x,
          y,
          across * size,
          up * size,
          0.12 * windUp * Math.sin(this.clock * 40),
        );
        if (brick.health > 1) flourishes.font.draw(batch, String(brick.health), x + 14 * across, y, HITS);
      }
      if (isShielded(brick)) batch.draw(guard, x, y, across, up);
    }
    for (const { variant, isLaunched, warning, x, y, width, height } of threats)
      if (variant === 'shield' && !isLaunched)
        batch.stretch(guard, x, y, 1.15 * width * warning, 1.2 * height * warning, 0.6);
  }
}
