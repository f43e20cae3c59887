import { keyArt } from '../../../assets/art/editor.ts';
import type { Level } from '../../entities/bricks/levels/level.ts';
import { levelPicture } from '../modes/bricks/menus/level-picture.ts';
import { shorten } from '../text/format.ts';
import { grid, high, padded, spring } from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Pager } from '../widgets/pager.ts';
import { t } from './text.ts';
import { flatTile } from './tiles.ts';

const ACROSS = 4;
export const TILES_A_PAGE = 3 * ACROSS;

export interface LevelTile {
  /** Missing if it can't be read. */
  readonly level: Level | undefined;
  readonly caption: string;
  readonly isOpen?: boolean;
  readonly action: () => void;
}

export const numbered = (level: Level | undefined, index: number): string =>
  level?.name
    ? t('set.tile', { number: index + 1, name: level.name })
    : t('set.unnamed', { number: index + 1 });

/** One page of `count` tiles, with its arrows. Only that page's tiles are asked for. */
export function levelTiles(pager: Pager, count: number, tileAt: (index: number) => LevelTile) {
  const { shown, arrows } = pager.open(count, TILES_A_PAGE);
  const tiles = shown.map((index) => {
    const { level, caption, isOpen, action } = tileAt(index);
    const face = flatTile(
      { name: `tile-${index + 1}`, label: shorten(caption, 60), isOn: isOpen, action },
      (...size) => keyArt(...size, isOpen ? 'yellow' : 'white'),
      padded([4, 3, 2], level ? levelPicture(level, 50) : spring),
      label(shorten(caption, 15), 21),
    );
    return high(142, face);
  });
  return { tiles: grid(ACROSS, tiles), arrows };
}
