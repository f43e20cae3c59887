import type { Frame } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** Between the floor and the wall, on the page. */
const HEADLINE_Y = 545;
const HEADLINE_SECONDS = 1.5;
/** Under an arena's floor, where nothing that matters can be, and above the touch buttons. */
export const NOTE_Y = 150;
const NOTE_SECONDS = 1.3;
const WIDEST = PAGE_WIDTH - 56;

interface Caption {
  readonly text: string;
  readonly tint: Tint;
  readonly picture?: Frame;
  readonly subtitle?: string;
  age: number;
}

/** Words that keep clear of the play: one headline behind it, and one note under its floor. Both are on the page. */
export class Captions {
  private headline: Caption | undefined;
  private note: Caption | undefined;

  constructor(private readonly kit: BreakthroughKit) {}

  get hasNote(): boolean {
    return this.note !== undefined;
  }

  announce(text: string, tint: Tint, subtitle?: string, picture?: Frame): void {
    this.headline = { text, tint, subtitle, picture, age: 0 };
  }

  remark(text: string, tint: Tint): void {
    this.note = { text, tint, age: 0 };
  }

  advance(seconds: number): void {
    if (this.headline && (this.headline.age += seconds) > HEADLINE_SECONDS) this.headline = undefined;
    if (this.note && (this.note.age += seconds) > NOTE_SECONDS) this.note = undefined;
  }

  drawHeadline(batch: SpriteBatch): void {
    if (!this.headline) return;
    const { text, tint, subtitle, picture, age } = this.headline;
    const alpha = Math.min(1, age * 10, (HEADLINE_SECONDS - age) * 4);
    const y = HEADLINE_Y + 14 * wobble(age);
    const size = 1 + 0.3 * wobble(age);
    if (picture) batch.draw(picture, PAGE_WIDTH / 2, y + 44 + picture.height / 2, size, size, 0, alpha);
    this.drawLine(batch, text, y, 60, tint, alpha);
    if (subtitle) this.drawLine(batch, subtitle, y - 68, 30, TINTS.white, alpha);
  }

  drawNote(batch: SpriteBatch): void {
    if (!this.note) return;
    const { text, tint, age } = this.note;
    this.drawLine(batch, text, NOTE_Y + 6 * wobble(age), 32, tint, Math.min(1, (NOTE_SECONDS - age) * 5));
  }

  /** Ink on a stroke of highlighter, which reads on any paper. It shrinks to fit the page. */
  drawLine(batch: SpriteBatch, text: string, y: number, largest: number, tint: Tint, alpha: number): void {
    const { flourishes, frames } = this.kit;
    const width = flourishes.font.widthOf(text, largest);
    const size = largest * Math.min(1, WIDEST / width);
    batch.stretch(frames.swipe, PAGE_WIDTH / 2, y, Math.min(width, WIDEST) + 56, size * 1.75, alpha, tint);
    flourishes.font.draw(batch, text, PAGE_WIDTH / 2, y, { size, tint: TINTS.ink }, alpha);
  }
}
