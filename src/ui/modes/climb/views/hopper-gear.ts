import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import { prefersReducedMotion } from '../../../../engine/host/motion.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import type { ItemKind } from '../../../../entities/climb/kinds.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import type { HopperFigure } from './hopper-figure.ts';
import { ITEM_LOOKS } from './looks.ts';

export const TUMBLE = { velocityY: 420, gravity: 2600, spin: 7, seconds: 1.5, fade: 0.05 };
const TRAIL_SECONDS = 0.025;
const HEART_SECONDS = 1;
/** Under three, which is the most that is safe for people who are sensitive to flashes. */
const BLINKS_PER_SECOND = 2.5;

/** What items and effects put on a hopper: flying gear and its trail, shoes, a shield, a heart, a blink. */
export class HopperGear {
  private seconds = 0;
  private untilTrail = 0;
  private heartAt = -Infinity;
  private shieldAt = -Infinity;

  constructor(
    private readonly kit: ClimbKit,
    private readonly hopper: Hopper,
    private readonly figure: HopperFigure,
  ) {}

  /** The hopper blinks while it is safe after a hit, but not while a boost protects it. */
  get alpha(): number {
    if (this.hopper.boost || !this.hopper.effects.has('grace')) return 1;
    if (prefersReducedMotion()) return 0.65;
    return 0.68 + 0.32 * Math.cos(2 * Math.PI * BLINKS_PER_SECOND * this.seconds);
  }

  take(item: ItemKind): void {
    if (item === 'heart') this.heartAt = this.seconds;
    if (item === 'shield') this.shieldAt = this.seconds;
  }

  throwOff(item: ItemKind): void {
    const { flourishes, frames } = this.kit;
    const { facing } = this.figure;
    const { rest, worn } = ITEM_LOOKS[item];
    const x = this.hopper.x + (worn?.at.x ?? 0) * facing;
    const y = worn ? this.hopper.y - worn.at.y : this.hopper.bottom;
    flourishes.particles.emit(frames[rest], x, y, { ...TUMBLE, velocityX: -160 * facing });
  }

  popShield(): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    flourishes.particles.emit(frames.bubble, this.hopper.x, this.hopper.y, {
      growth: 1.9,
      fade: 1,
      seconds: 0.3,
    });
    flourishes.scraps(this.hopper, TINTS.blue, 12);
    jolt.strike(6, 60);
    sound.play(CLIMB_SOUNDS.pop);
  }

  /** `x` and `y` are where the hopper is drawn, in the world. */
  advance(seconds: number, x: number, y: number): void {
    const { hopper, figure } = this;
    const hasShoes = hopper.effects.has('spring-shoes');
    this.seconds += seconds;
    if (figure.hasShoes && !hasShoes) this.throwOff('spring-shoes');
    figure.hasShoes = hasShoes;
    figure.isFlattened = hopper.effects.has('flattened');
    figure.worn = hopper.boost ? ITEM_LOOKS[hopper.boost].worn : undefined;
    if (hopper.boost && seconds > 0) this.trail(x, y, seconds);
  }

  /** What goes over the figure. */
  draw(batch: SpriteBatch, x: number, y: number): void {
    const { frames } = this.kit;
    if (this.hopper.effects.has('shield')) {
      const swell = 0.025 * Math.sin(this.seconds * 5) + 0.25 * wobble(this.seconds - this.shieldAt);
      batch.draw(frames.bubble, x, y + 4, 1 + swell, 1 - swell);
    }
    const sinceHeart = this.seconds - this.heartAt;
    if (sinceHeart > HEART_SECONDS) return;
    const size = 1 + 0.4 * wobble(sinceHeart);
    batch.draw(frames.heart, x, y + 70 + 30 * sinceHeart, size, size, 0, 4 * (HEART_SECONDS - sinceHeart));
  }

  private trail(x: number, y: number, seconds: number): void {
    const { flourishes, frames, paper, sound } = this.kit;
    const { worn, facing } = this.figure;
    if (worn) sound.sustain(worn.loop);
    if ((this.untilTrail -= seconds) > 0) return;
    this.untilTrail = TRAIL_SECONDS;
    // The trail keeps up in part, or at a jetpack's speed it would be off the page in a frame.
    const velocityY = Math.max(0, this.hopper.velocityY * TICKS_PER_SECOND - 900);
    const streak = { velocityY, tint: paper.lookAt(y).pen, alpha: 0.75, fade: 1, seconds: 0.22 };
    flourishes.particles.emit(frames.streak, x + flourishes.random.between(-32, 32), y - 66, streak);
    if (!worn?.exhaust) return;
    const puff = {
      velocityY,
      tint: TINTS[worn.exhaust],
      scale: 0.6,
      growth: 2,
      spin: 4,
      fade: 0.8,
      seconds: 0.3,
    };
    const puffX = x + worn.at.x * facing + flourishes.random.between(-8, 8);
    flourishes.particles.emit(frames.puff, puffX, y - 84, puff);
  }
}
