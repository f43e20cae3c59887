import { buttonArt } from '../../../../assets/art/interface.ts';
import { box } from '../../../engine/render/box.ts';
import { label, picture, type Button, type Label, type Picture } from './menu.ts';

const MIN_STACKED_HEIGHT = 88;
const CAPTION_HEIGHT = 34;

/** What a button is drawn with, back to front. */
export function buttonParts({
  place,
  icon,
  face,
  label: text,
  colour = 'white',
}: Button): (Label | Picture)[] {
  if (face) return [picture(place, face)];
  const { x, y, width, height } = place;
  const back = picture(place, buttonArt(width, height, colour));
  if (!icon) return [back, label(box(x + 12, y + 4, width - 24, height - 14), text, height * 0.5)];

  const side = height * 0.62;
  if (width > 2.4 * height) {
    return [
      back,
      picture(box(x + height * 0.24, y + height * 0.17, side, side), icon),
      label(box(x + height * 0.86, y + 4, width - height * 1.16, height - 14), text, height * 0.5),
    ];
  }
  if (height < MIN_STACKED_HEIGHT) return [back, picture(box(x, y + height * 0.17, width, side), icon)];
  const captionY = y + height - CAPTION_HEIGHT - height * 0.12;
  return [
    back,
    picture(box(x, y + 11, width - 2, captionY - y - 8), icon),
    label(box(x + 10, captionY, width - 22, CAPTION_HEIGHT), text, Math.min(34, height * 0.26)),
  ];
}
