import { buttonArt, ICONS } from '../../../../../assets/art/interface.ts';
import { box, type Box } from '../../../../engine/render/box.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { hasStars, MAX_STARS } from '../../../../entities/progress/stars.ts';
import { levelWords } from '../level-words.ts';
import { t } from '../text.ts';
import { levelThumbnail } from '../views/thumbnail.ts';
import { button, label, picture, type Widget } from '../../../widgets/menu/menu.ts';

export interface Tile {
  readonly level: Level;
  /** From 1. */
  readonly number: number;
  readonly stars: number;
  /** The one to play next. */
  readonly isNext: boolean;
  /** Missing while the level is locked. */
  readonly play?: () => void;
}

const STAR = 27;

/** A level on the map: its picture, its number and its stars. */
export function levelTile(place: Box, { level, number, stars, isNext, play }: Tile): Widget[] {
  const { x, y, width, height } = place;
  const face = buttonArt(width, height, isNext ? 'yellow' : 'white');
  const frame = box(x + 12, y + 14, width - 26, height - 56);
  const thumbnail = levelThumbnail(level, frame.width, frame.height);
  const footY = y + height - 42;
  if (!play) {
    return [
      picture(place, faded(face, 0.4)),
      picture(frame, faded(thumbnail, 0.25)),
      label(box(x, footY, width, STAR), t('tile.locked', { number }), 22, { colour: 'faded' }),
    ];
  }
  const description = t('tile', { number, name: levelWords(level).name, count: stars });
  return [
    button(place, { name: `level-${number}`, label: description, face, action: play }),
    picture(frame, thumbnail),
    label(box(x + 4, footY, 40, STAR), `${number}`, number < 100 ? 26 : 19),
    ...Array.from({ length: hasStars(level) ? MAX_STARS : 0 }, (_, index) =>
      picture(
        box(x + 41 + index * (STAR - 3), footY, STAR, STAR),
        ICONS[index < stars ? 'star' : 'star-empty'],
      ),
    ),
  ];
}

const faded = (drawing: Drawing, alpha: number): Drawing => ({
  ...drawing,
  paint(context) {
    context.globalAlpha = alpha;
    drawing.paint(context);
  },
});
