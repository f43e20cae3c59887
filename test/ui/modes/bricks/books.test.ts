import { describe, expect, it } from 'vitest';
import { BOTH_BOOKS } from '../../../../src/entities/bricks/levels/campaign.ts';
import { BRICKS_2 } from '../../../../src/entities/bricks/rules/v2/bricks.ts';
import { campaignStarKey } from '../../../../src/entities/progress/stars.ts';
import { booksIn, isSecondBookNew } from '../../../../src/ui/modes/bricks/books.ts';
import { chapterAt, CHAPTERS } from '../../../../src/ui/modes/bricks/chapters/chapters.ts';

const cleared = (...numbers) => ({
  stars: Object.fromEntries(numbers.map((number) => [campaignStarKey(BOTH_BOOKS[number - 1]), 1])),
});

describe('the second book', () => {
  it.each([
    [[], { open: 0, levelsOwed: 3 }, false],
    [[1, 4], { open: 0, levelsOwed: 1 }, false],
    [[1, 2, 4], { open: 3, levelsOwed: 0 }, true],
    [[32], { open: 5, levelsOwed: 0 }, false],
  ])('after levels %j is %j', (numbers, book, isNew) => {
    expect(booksIn(cleared(...numbers))[1]).toMatchObject(book);
    expect(isSecondBookNew(cleared(...numbers))).toBe(isNew);
  });

  it('opens no level of the first', () => {
    expect(booksIn(cleared(40))[0].open).toBe(3);
  });

  it('has a chapter for each of its levels, and for no other', () => {
    expect([-1, 29, 30, 35, 36, 59].map((place) => chapterAt(place)?.id)).toEqual([
      undefined,
      undefined,
      'mill',
      'mill',
      'pier',
      'deep',
    ]);
  });

  it.each(CHAPTERS)('has a layer of tune for each step of heat in $id', async ({ scene }) => {
    await scene.load();
    expect(scene.value.tune.layers.map((layer) => layer.some(Boolean))).toEqual(
      BRICKS_2.pace.heat.steps.map(() => true),
    );
  });
});
