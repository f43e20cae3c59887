// How a map lays its levels out. A page of the second book is one chapter, under a banner of its paper.
import { drawing } from '../../../../../assets/art/pen.ts';
import { box as outline } from '../../../../../assets/art/shapes.ts';
import { box, type Box } from '../../../../engine/render/box.ts';
import { CAMPAIGN, CHAPTER_LENGTH } from '../../../../entities/bricks/levels/campaign.ts';
import { centred, label, picture, type Widget } from '../../../widgets/menu/menu.ts';
import { CHAPTERS, type Chapter } from '../chapters/chapters.ts';
import { t } from '../text.ts';

export interface MapPage {
  /** The place of its first level in the playlist. */
  readonly first: number;
  readonly tiles: readonly Box[];
  readonly chapter?: Chapter;
}

const tilesOf = (columns: number, tops: readonly number[], height: number): Box[] => {
  const width = Math.floor(524 / columns);
  return tops.flatMap((top) =>
    Array.from({ length: columns }, (_, column) => box(10 + column * width, top, width - 2, height)),
  );
};

// Each has one row below the fold.
const PLAIN_TILES = tilesOf(4, [164, 322, 482], 154);
const CHAPTER_TILES = tilesOf(3, [302, 482], 172);
const BANNER = centred(172, 512, 122);

export const plainPages = (count: number): MapPage[] =>
  Array.from({ length: Math.ceil(count / PLAIN_TILES.length) }, (_, page) => {
    const first = page * PLAIN_TILES.length;
    return { first, tiles: PLAIN_TILES.slice(0, count - first) };
  });

export const BOOK_PAGES: readonly MapPage[] = [
  ...plainPages(CAMPAIGN.length),
  ...CHAPTERS.map((chapter, index) => ({
    first: CAMPAIGN.length + index * CHAPTER_LENGTH,
    tiles: CHAPTER_TILES,
    chapter,
  })),
];

/** `note` takes the place of the chapter's idea. */
export function chapterBanner({ id, paper }: Chapter, note = t(`chapter.${id}.idea`)): Widget[] {
  const { width, height, y } = BANNER;
  const colour = `#${paper.paper.toString(16).padStart(6, '0')}`;
  const sheet = drawing(width, height, (pen) =>
    pen.shape(outline(0, 0, width - 14, height - 14, 8), colour, { shadow: true, line: 2.4 }),
  );
  return [
    picture(BANNER, sheet),
    label(centred(y + 10, width - 30, 60), t(`chapter.${id}`), 48),
    label(centred(y + 68, width - 30, 38), note, 27),
  ];
}
