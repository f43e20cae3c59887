import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { PALETTE, type Colour } from '../../../assets/art/palette.ts';
import { fitText, LINE_PITCH } from '../text/fit-text.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import type { Label } from './menu/menu.ts';

/** How far across the box the text is anchored. */
const ANCHORS = { left: 0, centre: 0.5, right: 1 };
/** Below a line's middle, as a share of the font size. */
const BASELINE = 0.365;

interface Writing extends Omit<Label, 'kind' | 'place'> {
  readonly outline?: { readonly colour: Colour; readonly width: number };
}

/** GUI text in the game's hand. It wraps and shrinks to fit its box, which Babylon's own text can't. */
export class TextBlock extends Control {
  constructor(private writing: Writing) {
    super('text');
    // Descenders hang below a box that the line just fills.
    this.clipContent = false;
  }

  get text(): string {
    return this.writing.text;
  }

  set text(text: string) {
    if (text === this.text) return;
    this.writing = { ...this.writing, text };
    this.markAsDirty();
  }

  override _draw(guiContext: ICanvasRenderingContext): void {
    const { text, size: largest, colour = 'ink', align = 'centre', outline } = this.writing;
    const { left, top, width, height } = this._currentMeasure;
    const scale = this.host.idealRatio;
    const { size, lines } = fitText(
      text,
      largest,
      { width: width / scale, height: height / scale },
      HANDWRITING,
    );
    const context = guiContext as unknown as CanvasRenderingContext2D;
    context.save();
    context.fillStyle = PALETTE[colour];
    if (outline)
      Object.assign(context, {
        strokeStyle: PALETTE[outline.colour],
        lineWidth: outline.width,
        miterLimit: 2,
      });
    lines.forEach((line, row) => {
      const x = left + width * ANCHORS[align];
      const y = top + height / 2 + ((row - (lines.length - 1) / 2) * LINE_PITCH + BASELINE) * size * scale;
      HANDWRITING.prepare(context, line, size * scale);
      context.textAlign = align === 'centre' ? 'center' : align;
      // Hinting can make small letters wider than they were measured.
      if (outline) context.strokeText(line, x, y, width);
      context.fillText(line, x, y, width);
    });
    context.restore();
  }
}

export const textBlock = (writing: Writing): TextBlock => new TextBlock(writing);
