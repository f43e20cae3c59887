import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { box } from '../../engine/render/box.ts';
import { write, type Writing } from './writing.ts';

/** GUI text in the game's hand. */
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

  override _draw(context: ICanvasRenderingContext): void {
    const { left, top, width, height } = this._currentMeasure;
    const place = box(left, top, width, height);
    write(context as unknown as CanvasRenderingContext2D, this.writing, place, this.host.idealRatio);
  }
}

export const textBlock = (writing: Writing): TextBlock => new TextBlock(writing);
