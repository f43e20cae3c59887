import { buttonArt, ICONS } from '../../../../../assets/art/interface.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { hasStars, MAX_STARS } from '../../../../entities/progress/stars.ts';
import { onFace, tile } from '../../../widgets/buttons.ts';
import { gap, high, picture, row, type Block, type Painter } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { FADED } from '../../../widgets/widgets.ts';
import { levelWords } from '../level-words.ts';
import { t } from '../text.ts';
import { levelPicture } from './level-picture.ts';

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

const HEIGHT = 160;

/** A level on the map: its picture, its number and its stars. */
export function levelTile({ level, number, stars, isNext, play }: Tile): Block {
  if (!play) {
    const face: Painter = (...size) => paleArt(buttonArt(...size, 'white'), 0.4);
    return high(
      HEIGHT,
      onFace(face, gap(7), levelPicture(level, 50, 0.25), label(t('tile.locked', { number }), 22, FADED)),
    );
  }
  const description = t('tile', { number, name: levelWords(level).name, count: stars });
  const won = Array.from({ length: hasStars(level) ? MAX_STARS : 0 }, (_, index) =>
    picture(ICONS[index < stars ? 'star' : 'star-empty'], 25),
  );
  return tile(
    { name: `level-${number}`, label: description, colour: isNext ? 'yellow' : 'white', action: play },
    HEIGHT,
    gap(7),
    levelPicture(level, 50),
    row(label(`${number}`, 26), gap(3), won),
  );
}
