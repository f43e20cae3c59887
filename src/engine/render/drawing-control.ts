import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { marksOf, type Drawing, type Mark } from './drawing.ts';

/** A GUI control that shows a vector drawing as large as fits its box, sharp at any density. */
export class DrawingControl extends Control {
  constructor(private drawing: Drawing) {
    super('drawing');
  }

  /** What paints it, once it is laid out. A large drawing is too much for one call of Babylon's `_draw`. */
  get marks(): Mark[] {
    const { drawing } = this;
    const { left, top, width, height } = this._currentMeasure;
    const scale = Math.min(width / drawing.width, height / drawing.height);
    return marksOf(drawing, (context) => {
      context.beginPath();
      context.rect(left, top, width, height);
      context.clip();
      context.transform(scale, 0, 0, scale, left + width / 2, top + height / 2);
    });
  }

  show(drawing: Drawing): void {
    if (drawing === this.drawing) return;
    this.drawing = drawing;
    this.markAsDirty();
  }
}
