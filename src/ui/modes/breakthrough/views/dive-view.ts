import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import type { Blasts } from '../../bricks/views/blasts.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

const STREAKS = [-30, -15, 0, 15, 30];
const REACH = 50;
/** Seconds. Smashes that come faster share one freeze, or a swarm of balls would stop the game. */
const FREEZE_GAP = 0.5;

/** The dive, the charged bounce after it, and the smash. It draws in the world, behind the hopper. */
export class DiveView {
  /** From 0 to 1. */
  private diving = 0;
  private charged = 0;
  private fromY = 0;
  private sinceFreeze = Infinity;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly blasts: Blasts,
  ) {}

  dive(from: Vec): void {
    const { flourishes, sound } = this.kit;
    this.fromY = from.y + 40;
    this.diving = 1;
    flourishes.ring(from, TINTS.blue, 0.7);
    sound.play(BREAKTHROUGH_SOUNDS.dive);
  }

  smash(at: Vec): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    const ray = { tint: TINTS.orange, scale: 1.7, drag: 5, spin: 0, seconds: 0.3 };
    flourishes.ring(at, TINTS.orange, 1.9);
    flourishes.burst(frames.dash, at, 12, 900, ray);
    sound.play(BREAKTHROUGH_SOUNDS.smash);
    if (this.blasts.mayFlash())
      flourishes.particles.emit(frames['smash-burst'], at.x, at.y, { growth: 1.6, angle: at.x, seconds: 0.2 });
    if (this.sinceFreeze < FREEZE_GAP) return;
    this.sinceFreeze = 0;
    jolt.strike(11, 90);
  }

  miss(at: Vec): void {
    const { flourishes, sound } = this.kit;
    flourishes.scraps(at, TINTS.brown, 6);
    sound.play(BREAKTHROUGH_SOUNDS.crack);
  }

  draw(batch: SpriteBatch, { x, y }: Vec, isDiving: boolean, isCharged: boolean, seconds: number): void {
    const { streak, 'dive-cone': cone } = this.kit.frames;
    this.sinceFreeze += seconds;
    this.diving = ease(this.diving, Number(isDiving), 14, seconds);
    this.charged = ease(this.charged, Number(isCharged), 24, seconds);
    this.fromY = ease(this.fromY, y, isDiving ? 2 : 9, seconds);
    if (this.diving + this.charged < 0.02) return;
    drawWrapped(x, REACH, (middle) => {
      for (const aside of STREAKS) {
        const top = lerp(this.fromY, y, Math.abs(aside) / 70);
        batch.stretch(streak, middle + aside, (top + y) / 2 + 20, 9, Math.abs(top - y) + 40, this.diving, TINTS.blue);
      }
      batch.draw(cone, middle, y - 6, 1.1, 1.1, 0, this.diving * (1 - this.charged), TINTS.blue);
      batch.draw(cone, middle, y + 10, 1.2, -1.2, 0, this.charged, TINTS.orange);
    });
  }
}
