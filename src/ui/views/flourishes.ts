import type { Frame } from '../../engine/render/atlas.ts';
import { Particles, type ParticleStyle } from '../../engine/render/particles.ts';
import type { SpriteBatch } from '../../engine/render/sprite-batch.ts';
import type { SpriteFont, TextStyle } from '../../engine/render/sprite-font.ts';
import type { Tint } from '../../engine/render/tint.ts';
import { freeGone } from '../../engine/sim/entity.ts';
import { Random } from '../../engine/sim/random.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import { fontOf, TINTS, type CommonFrames } from './common-atlas.ts';

const WORD_SECONDS = 0.9;
/** A word this many times another's size is a title, and does not give way to it. */
const TITLE_SIZE = 1.5;

/** Dust, splats, scraps and rising words, in world coordinates. */
export class Flourishes {
  /** For visuals only. It is separate from the rules' generator, so drawing never changes a run. */
  readonly random = new Random(1);
  readonly font: SpriteFont;
  /** In the air, over the entities. */
  readonly particles = new Particles();
  /** On the paper, under the entities. */
  readonly stains = new Particles();
  /** A mode with stars to catch bursts with another shape. */
  starFrame: Frame;
  private readonly words: {
    text: string;
    x: number;
    y: number;
    reach: number;
    style: TextStyle;
    age: number;
    gone: boolean;
  }[] = [];

  constructor(private readonly frames: CommonFrames) {
    this.font = fontOf(frames);
    this.starFrame = frames.star;
  }

  /** `count` copies of `frame` flung all around at up to `speed` px/s. */
  burst(frame: Frame, { x, y }: Vec, count: number, speed: number, style: ParticleStyle): void {
    const { random } = this;
    for (let i = 0; i < count; i++) {
      const heading = ((i + random.next()) / count) * 2 * Math.PI;
      const pace = speed * random.between(0.45, 1);
      this.particles.emit(frame, x, y, {
        angle: heading,
        spin: random.between(-9, 9),
        ...style,
        velocityX: Math.cos(heading) * pace,
        velocityY: Math.sin(heading) * pace + (style.velocityY ?? 0),
        scale: (style.scale ?? 1) * random.between(0.6, 1.1),
      });
    }
  }

  dust({ x, y }: Vec): void {
    for (const side of [-1, 1]) {
      this.particles.emit(this.frames.puff, x + side * 26, y + 6, {
        velocityX: side * this.random.between(130, 190),
        velocityY: 30,
        drag: 5,
        spin: -side * 3,
        scale: 0.45,
        growth: 1.7,
        fade: 0.7,
        seconds: 0.35,
      });
    }
  }

  scraps(at: Vec, tint: Tint, count = 9): void {
    const style = { tint, gravity: 1100, velocityY: 120, drag: 1.5, seconds: 0.7 };
    for (const shape of [0, 1, 2] as const)
      this.burst(this.frames[`scrap-${shape}`], at, count / 3, 300, style);
  }

  stars(at: Vec, count = 6): void {
    this.burst(this.starFrame, at, count, 420, { tint: TINTS.yellow, drag: 4, growth: 0.5, seconds: 0.55 });
  }

  ring({ x, y }: Vec, tint: Tint, scale = 1): void {
    this.particles.emit(this.frames.ring, x, y, {
      tint,
      scale: scale * 0.6,
      growth: 3.2,
      fade: 1,
      seconds: 0.3,
    });
  }

  /** Flying drops, and a stain that soaks away. */
  splat(at: Vec, tint: Tint, scale = 1): void {
    const shape = this.random.pick([0, 1, 2] as const) ?? 0;
    const stain = { tint, scale, growth: 1.1, alpha: 0.45, angle: this.random.between(0, 6), seconds: 2.5 };
    this.stains.emit(this.frames[`splat-${shape}`], at.x, at.y, stain);
    const drop = { tint, scale: 0.6, growth: 0.4, gravity: 1200, velocityY: 140, seconds: 0.6 };
    this.burst(this.frames.dot, at, 6 * scale, 220 * scale, drop);
  }

  /** A word that rises and fades, kept on the page. It takes the place of any that it would run into. */
  say(text: string, { x, y }: Vec, tint = TINTS.red, size = 36): void {
    const reach = this.font.widthOf(text, size) / 2 + 8;
    const style = { size, tint, halo: TINTS.white, angle: this.random.between(-0.04, 0.14) };
    const word = { text, x: clamp(x, reach, PAGE_WIDTH - reach), y, reach, style, age: 0, gone: false };
    for (const old of this.words) {
      const isInWay = Math.abs(old.x - word.x) < old.reach + reach && Math.abs(old.y - y) < size;
      old.gone = isInWay && old.style.size < size * TITLE_SIZE;
    }
    freeGone(this.words);
    this.words.push(word);
  }

  advance(seconds: number): void {
    this.particles.advance(seconds);
    this.stains.advance(seconds);
    for (const word of this.words) word.gone = (word.age += seconds) >= WORD_SECONDS;
    freeGone(this.words);
  }

  /** Everything but the stains, which a view draws first. */
  draw(batch: SpriteBatch): void {
    this.particles.draw(batch);
    for (const { text, x, y, style, age } of this.words) {
      const left = 1 - age / WORD_SECONDS;
      this.font.draw(batch, text, x, y + 60 * (1 - left ** 3), style, left * 3);
    }
  }
}
