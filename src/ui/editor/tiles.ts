import { chosenArt, keyArt, tileArt } from '../../../assets/art/editor.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import { box, type Box } from '../../engine/render/box.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { button, type Button } from '../widgets/menu/menu.ts';
import type { Swatch } from './swatches.ts';
import { t } from './text.ts';

/** The place of one of the equal tiles that fill `area` row by row. */
export function slot(area: Box, across: number, down: number, index: number): Box {
  const [width, height] = [area.width / across, area.height / down];
  return box(area.x + (index % across) * width, area.y + Math.floor(index / across) * height, width, height);
}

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

/** A button with its name under its picture. */
export function keyButton(place: Box, key: Key): Button {
  const { name, caption, spoken, action, isOn, colour = isOn ? 'yellow' : 'white' } = key;
  const { width, height } = place;
  const face = tileArt(width, height, { ...key, ground: keyArt(width, height, colour) });
  return button(place, { name, label: isOn ? t('key.on', { key: caption }) : caption, spoken, face, action });
}

export function swatchButton(
  place: Box,
  { name, title, picture }: Pick<Swatch, 'name' | 'title' | 'picture'>,
  isChosen: boolean,
  action: () => void,
): Button {
  const { width, height } = place;
  const caption = title();
  const ground = isChosen && { ground: chosenArt(width, height) };
  const face = tileArt(width, height, { picture, caption, ...ground });
  return button(place, {
    name,
    label: isChosen ? t('swatch.chosen', { swatch: caption }) : caption,
    face,
    action,
  });
}
