import { keyArt } from '../../../assets/art/editor.ts';
import { box } from '../../engine/render/box.ts';
import type { Level } from '../../entities/bricks/levels/level.ts';
import { levelThumbnail } from '../modes/bricks/views/thumbnail.ts';
import { shorten } from '../text/format.ts';
import { button, label, picture, type Widget } from '../widgets/menu/menu.ts';
import type { Pager } from '../widgets/pager.ts';
import { t } from './text.ts';

const ACROSS = 4;
/** Two rows above the fold and one below. */
const ROW_TOPS = [190, 334, 482];
export const TILES_A_PAGE = ACROSS * ROW_TOPS.length;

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
export function levelTiles(pager: Pager, count: number, tileAt: (index: number) => LevelTile): Widget[] {
  const arrows = pager.widgets(630, Math.ceil(count / TILES_A_PAGE));
  const first = pager.page * TILES_A_PAGE;
  const tiles = Array.from({ length: Math.min(TILES_A_PAGE, count - first) }, (_, at): Widget[] => {
    const { level, caption, isOpen, action } = tileAt(first + at);
    const place = box(10 + (at % ACROSS) * 131, ROW_TOPS[Math.floor(at / ACROSS)] ?? 0, 129, 142);
    const frame = box(place.x + 13, place.y + 12, 101, 88);
    const face = keyArt(place.width, place.height, isOpen ? 'yellow' : 'white');
    return [
      button(place, {
        name: `tile-${first + at + 1}`,
        label: shorten(caption, 60),
        isOn: isOpen,
        face,
        action,
      }),
      ...(level ? [picture(frame, levelThumbnail(level, frame.width, frame.height))] : []),
      label(box(place.x + 9, place.y + 102, 109, 28), shorten(caption, 15), 22),
    ];
  });
  return [...tiles.flat(), ...arrows];
}
