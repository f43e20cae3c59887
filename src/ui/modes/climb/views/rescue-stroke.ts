import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';

/** The game holds still while the pen draws, which also gives the player time to look for a platform. */
const DRAW_SECONDS = 0.34;
const SECONDS = 1.3;
/** Of its ends, above the page's bottom edge. */
const HEIGHT = 130;
const SAG = 120;
const STEP = 12;
/** From the pen's centre to its nib, each way. */
const NIB = 58;

/** The pen stroke that catches a fall, and twangs as it throws the hopper back. It draws in the world. */
export class RescueStroke {
  private at = { x: 0, y: 0 };
  private beganAt = -Infinity;

  constructor(private readonly kit: ClimbKit) {}

  begin({ x }: Vec): void {
    const { jolt, moment, sound } = this.kit;
    this.at = { x: clamp(x, 40, PAGE_WIDTH - 40), y: moment.cameraY + HEIGHT };
    this.beganAt = jolt.seconds;
    jolt.strike(0, DRAW_SECONDS * 1000);
    sound.play(STAKE_SOUNDS.rescue);
  }

  draw(batch: SpriteBatch): void {
    const { frames, jolt, paper } = this.kit;
    const age = jolt.seconds - this.beganAt;
    if (age > SECONDS) return;
    const nibX = (age / DRAW_SECONDS) * PAGE_WIDTH;
    const since = Math.max(0, age - DRAW_SECONDS);
    const sag = SAG * Math.exp(-4.5 * since) * Math.cos(24 * since);
    const thickness = 0.75 * Math.min(1, (SECONDS - age) * 3);
    const tint = paper.lookAt(this.at.y).glow ? TINTS.white : TINTS.hopper;
    for (let x = 0; x < Math.min(nibX, PAGE_WIDTH); x += STEP) {
      const [from, to] = [this.heightAt(x, sag), this.heightAt(x + STEP, sag)];
      const length = Math.hypot(STEP, to - from) / frames.dot.width;
      // A nib's line swells where it is pressed.
      const swell = 0.55 + 0.45 * Math.sin((Math.PI * x) / PAGE_WIDTH);
      batch.draw(
        frames.dot,
        x + STEP / 2,
        (from + to) / 2,
        3 * length,
        thickness * swell,
        Math.atan2(to - from, STEP),
        1,
        tint,
      );
    }
    batch.draw(frames['fountain-pen'], nibX + NIB, this.heightAt(Math.min(nibX, PAGE_WIDTH), sag) + NIB);
  }

  private heightAt(x: number, sag: number): number {
    const { at } = this;
    const share = x < at.x ? x / at.x : (PAGE_WIDTH - x) / (PAGE_WIDTH - at.x);
    return at.y - sag * Math.sin((share * Math.PI) / 2) ** 2;
  }
}
