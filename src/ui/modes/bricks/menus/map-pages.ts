// How a map lays its levels out. A page of the second book is one chapter, under a banner of its paper.
import { drawing } from '../../../../../assets/art/pen.ts';
import { box as outline } from '../../../../../assets/art/shapes.ts';
import { CAMPAIGN, CHAPTER_LENGTH } from '../../../../entities/bricks/levels/campaign.ts';
import { backed, padded, type Block, type Painter } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { CHAPTERS, type Chapter } from '../chapters/chapters.ts';
import { t } from '../text.ts';

export interface MapPage {
  /** The place of its first level in the playlist. */
  readonly first: number;
  readonly count: number;
  readonly columns: number;
  readonly chapter?: Chapter;
}

const LEVELS_A_PAGE = 12;

export const plainPages = (count: number): MapPage[] =>
  Array.from({ length: Math.ceil(count / LEVELS_A_PAGE) }, (_, page) => {
    const first = page * LEVELS_A_PAGE;
    return { first, count: Math.min(LEVELS_A_PAGE, count - first), columns: 4 };
  });

export const BOOK_PAGES: readonly MapPage[] = [
  ...plainPages(CAMPAIGN.length),
  ...CHAPTERS.map((chapter, index) => ({
    first: CAMPAIGN.length + index * CHAPTER_LENGTH,
    count: CHAPTER_LENGTH,
    columns: 3,
    chapter,
  })),
];

/** `note` takes the place of the chapter's idea. */
export function chapterBanner({ id, paper }: Chapter, note = t(`chapter.${id}.idea`)): Block {
  const colour = `#${paper.paper.toString(16).padStart(6, '0')}`;
  const sheet: Painter = (width, height) =>
    drawing(width, height, (pen) =>
      pen.shape(outline(0, 0, width - 14, height - 14, 8), colour, { shadow: true, line: 2.4 }),
    );
  return backed(sheet, padded([20, 12, 16], label(t(`chapter.${id}`), 48), label(note, 27)));
}
