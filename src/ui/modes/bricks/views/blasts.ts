import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import { prefersReducedMotion } from '../../../../engine/host/motion.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BricksKit } from './bricks-kit.ts';

/** Seconds. More than three flashes a second can bring on a seizure. */
const FLASH_GAP = 0.34;
const BOLT_SECONDS = 0.45;
const BOLT_STEP = 34;
const BOLT_LAYERS = [
  { thickness: 4.6, tint: TINTS.ink },
  { thickness: 3, tint: TINTS.yellow },
];

/** Explosions and lightning, in world coordinates. Past three a second, they come without their flash. */
export class Blasts {
  private sinceFlash = Infinity;
  private bolts: { readonly path: readonly Vec[]; age: number }[] = [];

  constructor(private readonly kit: BricksKit) {}

  explode(at: Vec): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    const smoke = { tint: TINTS.orange, drag: 5, scale: 0.9, growth: 1.4, fade: 0.6, seconds: 0.4 };
    flourishes.burst(frames.puff, at, 5, 260, smoke);
    flourishes.ring(at, TINTS.red, 1.1);
    flourishes.stains.emit(frames['splat-2'], at.x, at.y, {
      tint: TINTS.ink,
      alpha: 0.14,
      scale: 1.5,
      angle: at.x,
      seconds: 2.5,
    });
    sound.play(BRICKS_SOUNDS.explosion);
    jolt.strike(5);
    if (!this.mayFlash()) return;
    flourishes.particles.emit(frames.blast, at.x, at.y, {
      scale: 0.8,
      growth: 1.7,
      angle: at.y,
      seconds: 0.28,
    });
  }

  /** A bolt comes down from the height `sky`. */
  strike(at: Vec, sky: number): void {
    const { flourishes, jolt, sound } = this.kit;
    flourishes.stars(at, 5);
    sound.play(BRICKS_SOUNDS.lightning);
    if (!this.mayFlash()) return;
    jolt.strike(4);
    const { random } = flourishes;
    const steps = Math.max(3, Math.round((sky - at.y) / BOLT_STEP));
    const fromX = at.x + random.between(-70, 70);
    const path = Array.from({ length: steps + 1 }, (_, step) => ({
      x: lerp(at.x, fromX, step / steps) + (step === 0 ? 0 : random.between(5, 20) * (step % 2 ? 1 : -1)),
      y: lerp(at.y, sky, step / steps),
    }));
    this.bolts.push({ path, age: 0 });
  }

  draw(batch: SpriteBatch, seconds: number): void {
    this.sinceFlash += seconds;
    if (this.bolts.length === 0) return;
    this.bolts = this.bolts.filter((bolt) => (bolt.age += seconds) < BOLT_SECONDS);
    for (const { path, age } of this.bolts) {
      const width = Math.min(1, 2 * (1 - age / BOLT_SECONDS));
      for (const { thickness, tint } of BOLT_LAYERS) this.drawPath(batch, path, thickness * width, tint);
    }
  }

  private drawPath(batch: SpriteBatch, path: readonly Vec[], thickness: number, tint: number): void {
    const { rule, dot } = this.kit.frames;
    path.forEach((to, i) => {
      const from = path[i - 1] ?? to;
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      batch.draw(
        rule,
        from.x + dx / 2,
        from.y + dy / 2,
        Math.hypot(dx, dy) / rule.width,
        thickness * 1.6,
        Math.atan2(dy, dx),
        1,
        tint,
      );
      batch.draw(dot, to.x, to.y, thickness * 0.12, thickness * 0.12, 0, 1, tint);
    });
  }

  /** Asked before any flash, which it then counts. */
  mayFlash(): boolean {
    if (this.sinceFlash < FLASH_GAP || prefersReducedMotion()) return false;
    this.sinceFlash = 0;
    return true;
  }
}
