import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock.pure.js';
import { FONT, PALETTE } from '../../../assets/art/palette.ts';
import type { Label } from './menu/menu.ts';

const ALIGNMENTS = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  centre: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};

/** GUI text in the game's hand, wrapped to its box. */
export function textBlock({
  text,
  size,
  colour = 'ink',
  align = 'centre',
}: Omit<Label, 'kind' | 'place'>): TextBlock {
  const block = new TextBlock('text', text);
  block.fontFamily = `"${FONT}", sans-serif`;
  block.fontSize = size;
  block.color = PALETTE[colour];
  block.textHorizontalAlignment = ALIGNMENTS[align];
  block.textWrapping = true;
  // The font's own line height is loose.
  block.lineSpacing = `${-size * 0.2}px`;
  return block;
}
