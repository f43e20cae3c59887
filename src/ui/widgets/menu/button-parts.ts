import type { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { buttonArt } from '../../../../assets/art/interface.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import { DrawingControl } from '../../../engine/render/drawing-control.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { textBlock } from '../text-block.ts';
import type { Button } from './menu.ts';

export interface Part {
  readonly control: Control;
  readonly place: Box;
}

const MIN_STACKED_HEIGHT = 88;
const CAPTION_HEIGHT = 34;

const drawn = (drawing: Drawing, place: Box): Part => ({ control: new DrawingControl(drawing), place });

const written = (text: string, place: Box, size: number): Part => ({
  control: textBlock({ text, size }),
  place,
});

/** A button's GUI controls, back to front. */
export function buttonParts({ place, icon, face, label, colour = 'white' }: Button): Part[] {
  if (face) return [drawn(face, place)];
  const { x, y, width, height } = place;
  const back = drawn(buttonArt(width, height, colour), place);
  if (!icon) return [back, written(label, box(x + 12, y + 4, width - 24, height - 14), height * 0.5)];

  const side = height * 0.62;
  if (width > 2.4 * height) {
    const words = box(x + height * 0.86, y + 4, width - height * 1.16, height - 14);
    return [
      back,
      drawn(icon, box(x + height * 0.24, y + height * 0.17, side, side)),
      written(label, words, height * 0.5),
    ];
  }
  if (height < MIN_STACKED_HEIGHT) return [back, drawn(icon, box(x, y + height * 0.17, width, side))];
  const captionY = y + height - CAPTION_HEIGHT - height * 0.12;
  const caption = written(
    label,
    box(x + 10, captionY, width - 22, CAPTION_HEIGHT),
    Math.min(34, height * 0.26),
  );
  return [back, drawn(icon, box(x, y + 11, width - 2, captionY - y - 8)), caption];
}
