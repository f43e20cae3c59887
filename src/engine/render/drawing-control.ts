import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import type { Drawing } from './drawing.ts';

/** A GUI control that paints a vector drawing as large as fits its box, sharp at any density. */
export class DrawingControl extends Control {
  constructor(private drawing: Drawing) {
    super('drawing');
  }

  show(drawing: Drawing): void {
    if (drawing === this.drawing) return;
    this.drawing = drawing;
    this.markAsDirty();
  }

  override _draw(context: ICanvasRenderingContext): void {
    const { left, top, width, height } = this._currentMeasure;
    const scale = Math.min(width / this.drawing.width, height / this.drawing.height);
    context.save();
    context.translate(left + width / 2, top + height / 2);
    context.scale(scale, scale);
    // Babylon types only the part of the canvas that its native runtime has too.
    this.drawing.paint(context as unknown as CanvasRenderingContext2D);
    context.restore();
  }
}
