import { WAVE } from '../../../../../assets/art/breakthrough/index.ts';
import { scatter } from '../../../../../assets/art/shapes.ts';
import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { lerp, wrap } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

const FOAM: Tint = 0x8f9cf5;
/** The flood on dark paper, where the usual ink would not show. */
const PITCH: Tint = 0x08091c;
const BUBBLES = 9;
/** How far bubbles rise before they burst. */
const BUBBLE_DEPTH = 230;
/** Ink that will reach the floor within this many seconds seethes. */
const ALARM_SECONDS = 2.5;

/** The flood. It draws on the page, in front of the hopper. */
export class InkView {
  private clock = 0;
  /** From 0 to 1. */
  private alarm = 0;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {}

  get isNear(): boolean {
    const { arena, ink, state } = this.game;
    return (
      state === 'playing' && arena.phase === 'fighting' && ink.y + ink.speed * ALARM_SECONDS > arena.floorY
    );
  }

  splash(at: Vec, count: number): void {
    const { flourishes, frames } = this.kit;
    const style = { tint: TINTS.ink, scale: 0.7, growth: 0.4, gravity: 1500, seconds: 0.7 };
    flourishes.burst(frames.dot, at, count, 100 + 14 * count, { ...style, velocityY: 220 + 18 * count });
  }

  draw(batch: SpriteBatch, cameraY: number, blend: number, seconds: number): void {
    const { frames, paper, sound } = this.kit;
    const { ink } = this.game;
    const surface = lerp(ink.previousY, ink.y, blend);
    const y = surface - cameraY;
    this.alarm = ease(this.alarm, Number(this.isNear), 5, seconds);
    this.clock += seconds * (1 + 2 * this.alarm);
    if (seconds > 0 && this.isNear) sound.sustain(BREAKTHROUGH_SOUNDS.seethe);

    const tint = paper.lookAt(surface).glow ? PITCH : TINTS.ink;
    this.drawWaves(batch, y + 6, -26 * this.clock, 0.55, TINTS.hopper);
    this.drawWaves(batch, y, 38 * this.clock, 1, FOAM);
    this.drawWaves(batch, y, 38 * this.clock, this.alarm, TINTS.red);
    this.drawWaves(batch, y - 5, 38 * this.clock, 1, tint);
    const depth = y - WAVE.height;
    if (depth > 0) batch.stretch(frames.solid, PAGE_WIDTH / 2, depth / 2, PAGE_WIDTH + 2, depth + 2, 1, tint);
    this.drawBubbles(batch, y);
  }

  private drawWaves(batch: SpriteBatch, y: number, drift: number, alpha: number, tint: Tint): void {
    for (let x = wrap(drift, WAVE.length) - WAVE.length; x < PAGE_WIDTH + WAVE.length; x += WAVE.length)
      batch.draw(this.kit.frames.wave, x, y, 1, 1, 0, alpha, tint);
  }

  private drawBubbles(batch: SpriteBatch, surface: number): void {
    for (let index = 0; index < BUBBLES; index++) {
      const risen = wrap(this.clock * lerp(0.1, 0.2, scatter(index)) + scatter(index + 20), 1);
      const x = ((index + scatter(index + 9)) / BUBBLES) * PAGE_WIDTH + 5 * Math.sin(this.clock * 2 + index);
      const size = lerp(0.4, 0.95, scatter(index + 4)) * lerp(0.6, 1, risen);
      const y = surface - 30 - BUBBLE_DEPTH * (1 - risen);
      batch.draw(
        this.kit.frames['ink-bubble'],
        x,
        y,
        size,
        size,
        0,
        Math.min(0.9, 6 * risen * (1 - risen)),
        FOAM,
      );
    }
  }
}
