import { cpuCanvas } from '../../engine/render/cpu-canvas.ts';
import type { Drawing } from '../../engine/render/drawing.ts';

/** In CSS pixels: as large as a note ever shows it. */
const SIDE = 72;

/** A drawing as an element of the page. */
export function sticker(drawing: Drawing): HTMLCanvasElement {
  const side = Math.round(SIDE * devicePixelRatio);
  const context = cpuCanvas(side, side);
  const scale = side / Math.max(drawing.width, drawing.height);
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  drawing.paint(context);
  return context.canvas;
}
