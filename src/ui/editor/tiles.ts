import { chosenArt, keyArt } from '../../../assets/art/editor.ts';
import { paleArt } from '../../../assets/art/notebook.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { filling, pressable } from '../widgets/buttons.ts';
import {
  backed,
  cells,
  high,
  illustration,
  padded,
  spring,
  type Block,
  type Content,
  type Margins,
  type Painter,
} from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Choice } from '../widgets/menu/menu.ts';
import { FADED } from '../widgets/widgets.ts';
import type { Swatch } from './swatches.ts';
import { t } from './text.ts';

export interface Key {
  readonly name: string;
  readonly caption: string;
  /** What a screen reader says, where the caption is not enough. */
  readonly spoken?: string;
  readonly picture: Drawing;
  readonly action: () => void;
  readonly colour?: Colour;
  /** Set only for a toggle. */
  readonly isOn?: boolean;
  /** It has nothing to do just now. */
  readonly isDimmed?: boolean;
}

/** Narrower than those of other buttons: seven keys share a row. */
const MARGINS: Margins = [8, 9, 10];
const DIMMED_ALPHA = 0.35;

/** A flat button, which leaves `content` more room than a shaded one. */
export const flatTile = (choice: Choice, ground: Painter, ...content: Content[]): Block =>
  pressable(choice, backed(ground, padded(MARGINS, content)));

/** A button with its name under its picture. */
export function keyButton(key: Key): Block {
  const { name, caption, spoken, action, isOn, isDimmed, colour = isOn ? 'yellow' : 'white' } = key;
  const shade = (art: Drawing): Drawing => (isDimmed ? paleArt(art, DIMMED_ALPHA) : art);
  return flatTile(
    { name, label: isOn ? t('key.on', { key: caption }) : caption, spoken, action },
    (...size) => shade(keyArt(...size, colour)),
    filling(shade(key.picture), 24),
    label(caption, 21, isDimmed ? FADED : undefined),
  );
}

/** A row of keys, about `height` high. */
export const keyRow = (height: number, keys: readonly Key[]): Block =>
  high(height, cells(keys.map(keyButton)));

export function swatchButton(
  { name, title, picture }: Pick<Swatch, 'name' | 'title' | 'picture'>,
  isChosen: boolean,
  action: () => void,
): Block {
  const caption = title();
  const face = padded(MARGINS, padded([10, 0, 0], illustration(picture, 42)), label(caption, 21), spring);
  const choice = { name, label: isChosen ? t('swatch.chosen', { swatch: caption }) : caption, action };
  return high(90, pressable(choice, isChosen ? backed(chosenArt, face) : face));
}
