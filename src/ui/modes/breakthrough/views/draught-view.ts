import { scatter } from '../../../../../assets/art/shapes.ts';
import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Bounds } from '../../../../engine/sim/collision/index.ts';
import { lerp, wrap } from '../../../../engine/sim/scalar.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** Each lane of a draught has its own chevrons and streaks. */
const LANE_WIDTH = 108;
const CHEVRONS = 5;
const STREAKS = 7;
/** The wash fades in by bands, from the mouth up. */
const BANDS = 10;
const BAND_HEIGHT = 12;
const OVERSHOOT = 60;

/** The air that rushes up through an opening. It draws in the world. */
export class DraughtView {
  private age = 0;

  constructor(private readonly kit: BreakthroughKit) {}

  draw(batch: SpriteBatch, draughts: readonly Bounds[], seconds: number): void {
    this.age = draughts.length > 0 ? this.age + seconds : 0;
    if (this.age > 0 && seconds > 0) this.kit.sound.sustain(BREAKTHROUGH_SOUNDS.draught);
    const alpha = Math.min(1, this.age * 6);
    for (const draught of draughts) {
      const width = draught.right - draught.left;
      const lanes = Math.round(width / LANE_WIDTH);
      this.drawWash(batch, draught, alpha);
      for (let lane = 0; lane < lanes; lane++)
        this.drawLane(batch, draught, draught.left + ((lane + 0.5) * width) / lanes, alpha);
    }
  }

  private drawWash(batch: SpriteBatch, { left, right, bottom, top }: Bounds, alpha: number): void {
    for (let band = 0; band < BANDS; band++) {
      const [from, to] = [bottom + band * BAND_HEIGHT, top + OVERSHOOT - (band * OVERSHOOT) / BANDS];
      const { solid } = this.kit.frames;
      batch.stretch(
        solid,
        (left + right) / 2,
        (from + to) / 2,
        right - left,
        to - from,
        0.045 * alpha,
        TINTS.blue,
      );
    }
  }

  private drawLane(batch: SpriteBatch, { bottom, top }: Bounds, x: number, alpha: number): void {
    const { chevron, streak } = this.kit.frames;
    const heightAt = (risen: number): number => lerp(bottom, top + OVERSHOOT, risen);
    const strength = (risen: number): number => alpha * Math.min(1, 8 * risen * (1 - risen));
    for (let index = 0; index < STREAKS; index++) {
      const risen = wrap(this.age * lerp(1.3, 2, scatter(index)) + scatter(index + x), 1);
      const aside = ((index + 0.5) / STREAKS - 0.5) * LANE_WIDTH;
      batch.draw(streak, x + aside, heightAt(risen), 1.2, 1.5, 0, strength(risen));
    }
    for (let index = 0; index < CHEVRONS; index++) {
      const risen = wrap(this.age * 0.8 + index / CHEVRONS, 1);
      batch.draw(chevron, x, heightAt(risen), 1, 1, 0, strength(risen), TINTS.hopper);
    }
  }
}
