// The player's way through the campaign's two books.
import { CAMPAIGN, SECOND_BOOK } from '../../../entities/bricks/levels/campaign.ts';
import { starsOf, type Save } from '../../../entities/progress/save.ts';
import { campaignStarKey, levelsBeforeSecondBook, openLevelCount } from '../../../entities/progress/stars.ts';

export interface Book {
  /** The place of its first level in the campaign. */
  readonly first: number;
  /** Won in each of its levels. */
  readonly stars: readonly number[];
  /** How many of its levels are open. */
  readonly open: number;
  /** Of the first book, that must be cleared before it opens. */
  readonly levelsOwed: number;
}

export function booksIn(save: Save): readonly [Book, Book] {
  const [one = [], two = []] = [CAMPAIGN, SECOND_BOOK].map((levels) =>
    levels.map((level) => starsOf(save, campaignStarKey(level))),
  );
  const levelsOwed = levelsBeforeSecondBook(one, two);
  return [
    { first: 0, stars: one, open: openLevelCount(one), levelsOwed: 0 },
    { first: one.length, stars: two, open: levelsOwed > 0 ? 0 : openLevelCount(two), levelsOwed },
  ];
}

/** Whether the second book is open, and nothing has been won in it yet. */
export function isSecondBookNew(save: Save): boolean {
  const [, { open, stars }] = booksIn(save);
  return open > 0 && !stars.some(Boolean);
}
