import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import { ease } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawSliced } from '../sliced.ts';
import type { GuardianKit, ShownGuardian } from './guardian-kit.ts';

const HEIGHT = 22;

/** A guardian's health, on the page. It fills as each guardian appears, and has a notch between its `phases`. */
export class HealthGauge {
  private shown = 0;
  private guardian: ShownGuardian | undefined;

  constructor(
    private readonly kit: GuardianKit,
    private readonly width: number,
    private readonly phases = 1,
  ) {}

  draw(batch: SpriteBatch, guardian: ShownGuardian, y: number, seconds: number): void {
    const { gauge, solid } = this.kit.frames;
    const { width } = this;
    const x = PAGE_WIDTH / 2;
    if (guardian !== this.guardian) [this.guardian, this.shown] = [guardian, 0];
    this.shown = ease(this.shown, guardian.health / guardian.fullHealth, 9, seconds);
    const left = lerp(HEIGHT, width, this.shown);
    drawSliced(batch, gauge, x, y, width, HEIGHT);
    drawSliced(batch, gauge, x - (width - left) / 2, y, left, HEIGHT, 1, TINTS.red);
    for (let notch = 1; notch < this.phases; notch++)
      batch.stretch(
        solid,
        x - width / 2 + lerp(HEIGHT, width, notch / this.phases) - 3,
        y,
        2.5,
        15,
        1,
        TINTS.ink,
      );
  }
}
