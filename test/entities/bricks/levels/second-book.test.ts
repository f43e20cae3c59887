import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { createBricksBot } from '../../../../src/entities/bricks/bot/bricks-bot.ts';
import { BOTH_BOOKS, CHAPTER_LENGTH, SECOND_BOOK } from '../../../../src/entities/bricks/levels/campaign.ts';
import { moves } from '../../../../src/entities/bricks/levels/devices.ts';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { BRICKS_MODE } from '../../../../src/entities/bricks/mode.ts';

const [first, second] = BRICKS_MODE.versions;
const has =
  (...types) =>
  ({ devices = [] }) =>
    devices.some(({ type }) => types.includes(type));
const IDEAS = [
  ({ obstacles }) => obstacles.some(moves),
  has('bumper'),
  has('portal', 'well'),
  has('door'),
  ({ marches }) => marches,
];

describe('the second book', () => {
  it('is a file with no warnings, of 30 levels with names of their own, short hints and pars', () => {
    expect(readLevelSet(readFileSync('assets/levels/second-book.json', 'utf8')).warnings).toEqual([]);
    expect(new Set(BOTH_BOOKS.map(({ name }) => name)).size).toBe(60);
    for (const { hint, parSeconds } of SECOND_BOOK) {
      expect(hint).toMatch(/^[ -~]{1,44}$/);
      expect(parSeconds).toBeGreaterThan(0);
    }
  });

  it("uses a chapter's idea in each of its levels, and ends it with a guardian of its own", () => {
    const guardians = IDEAS.map((usesIdea, index) => {
      const levels = SECOND_BOOK.slice(index * CHAPTER_LENGTH, (index + 1) * CHAPTER_LENGTH);
      expect(levels.filter((level) => !usesIdea(level))).toEqual([]);
      expect(levels.findIndex(({ guardian }) => guardian)).toBe(CHAPTER_LENGTH - 1);
      return levels.at(-1).guardian;
    });
    expect(new Set(guardians).size).toBe(5);
  });

  it('is no part of rules 1', () => {
    expect(first.createGame(1, {}).levels).toHaveLength(30);
    expect(() => first.createGame(1, { campaign: 30 })).toThrow(/rules/);
  });

  it.each(SECOND_BOOK)('lets the bot win $name within two minutes', (level) => {
    const game = second.createGame(1, { campaign: BOTH_BOOKS.indexOf(level) });
    const bot = createBricksBot(game);
    while (game.state === 'playing' && game.tick < secondsToTicks(120)) game.step(bot());
    expect(game.state).toBe('won');
  });
});
