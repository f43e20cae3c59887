import { expect, it } from 'vitest';
import { levelFromLink, levelToLink } from '../../../../src/entities/bricks/levels/level-link.ts';
import { readLevelSet } from '../../../../src/headless.ts';
import { levelWords } from '../../../../src/ui/modes/bricks/level-words.ts';

it('shows only the start of a huge name and hint, and keeps them whole', () => {
  const huge = '漢'.repeat(20_000);
  const [written] = readLevelSet(JSON.stringify({ grid: ['111'], name: huge, hint: huge })).levels;
  const level = levelFromLink(levelToLink(written));
  expect(levelWords(level)).toEqual({ name: `${'漢'.repeat(59)}…`, hint: `${'漢'.repeat(239)}…` });
  expect(level).toMatchObject({ name: huge, hint: huge });
});
