import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import type { ClimbKit } from './climb-kit.ts';

const STREAKS = [-32, -16, 0, 16, 32];
const REACH = 56;

/** The streaks of a dive, and the flame of the bounce after it. It draws in the world. */
export class DiveTrail {
  /** From 0 to 1. */
  private diving = 0;
  private charged = 0;
  /** Where the streaks end. */
  private fromY = 0;

  constructor(
    private readonly kit: ClimbKit,
    private readonly hopper: Hopper,
  ) {}

  begin(): void {
    this.fromY = this.hopper.y + 40;
    this.diving = 1;
    this.kit.flourishes.ring(this.hopper, TINTS.blue, 0.7);
    this.kit.sound.play(STAKE_SOUNDS.dive);
  }

  land(): void {
    this.kit.flourishes.ring({ x: this.hopper.x, y: this.hopper.bottom }, TINTS.orange);
    this.kit.jolt.strike(3);
  }

  draw(batch: SpriteBatch, isDiving: boolean, isBouncing: boolean): void {
    const { streak, 'dive-cone': cone } = this.kit.frames;
    const { blend, elapsed } = this.kit.moment;
    const { hopper } = this;
    const y = lerp(hopper.previousY, hopper.y, blend);
    this.diving = ease(this.diving, Number(isDiving), 14, elapsed);
    this.charged = ease(this.charged, Number(isBouncing), 24, elapsed);
    this.fromY = ease(this.fromY, y, isDiving ? 2 : 9, elapsed);
    if (this.diving + this.charged < 0.02) return;
    drawWrapped(lerp(hopper.previousX, hopper.x, blend), REACH, (x) => {
      for (const aside of STREAKS) {
        const top = lerp(this.fromY, y, Math.abs(aside) / 70);
        batch.stretch(
          streak,
          x + aside,
          (top + y) / 2 + 20,
          11,
          Math.abs(top - y) + 40,
          this.diving,
          TINTS.blue,
        );
      }
      batch.draw(cone, x, y - 6, 1.15, 1.1, 0, this.diving * (1 - this.charged), TINTS.blue);
      batch.draw(cone, x, y + 6, 1.25, -1.25, 0, this.charged, TINTS.orange);
    });
  }
}
