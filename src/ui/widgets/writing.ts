// Words in the game's hand, on a canvas.
import { PALETTE, type Colour } from '../../../assets/art/palette.ts';
import { centreOf, type Box } from '../../engine/render/box.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import type { Ruler } from './layout/blocks.ts';
import { LINE_PITCH } from './layout/label.ts';
import type { Label } from './menu/menu.ts';

/** How far across the box the text is anchored. */
const ANCHORS = { left: 0, center: 0.5, right: 1 };
/** Below a line's middle, as a share of the font size. */
const BASELINE = 0.365;

export interface Writing extends Pick<Label, 'text' | 'size' | 'colour' | 'align'> {
  /** Without them, the text is one line, which shrinks to fit its box. */
  readonly lines?: Label['lines'];
  readonly outline?: { readonly colour: Colour; readonly width: number };
}

export const handwritten = (zoom = 1): Ruler => ({ zoom, widthOf: (text) => HANDWRITING.widthOf(text, 1) });

/** `place` is in the canvas's units, of which `scale` make a page pixel. */
export function write(context: CanvasRenderingContext2D, writing: Writing, place: Box, scale = 1): void {
  const { text, lines = [text], colour = 'ink', align = 'center', outline } = writing;
  const size = Math.min(
    writing.size * scale,
    writing.lines ? Infinity : place.width / HANDWRITING.widthOf(text, 1),
  );
  const x = place.x + place.width * ANCHORS[align];
  context.save();
  context.fillStyle = PALETTE[colour];
  if (outline)
    Object.assign(context, { strokeStyle: PALETTE[outline.colour], lineWidth: outline.width, miterLimit: 2 });
  lines.forEach((line, row) => {
    const y = centreOf(place).y + ((row - (lines.length - 1) / 2) * LINE_PITCH + BASELINE) * size;
    HANDWRITING.prepare(context, line, size);
    context.textAlign = align;
    // Hinting can make small letters wider than they were measured.
    if (outline) context.strokeText(line, x, y, place.width);
    context.fillText(line, x, y, place.width);
  });
  context.restore();
}
