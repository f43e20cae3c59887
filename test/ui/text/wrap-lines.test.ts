import { afterEach, expect, test, vi } from 'vitest';
import { wrapLines } from '../../../src/ui/text/wrap-lines.ts';

const fitsTen = (line) => line.length <= 10;
afterEach(() => vi.unstubAllGlobals());

test('lines break between words', () => {
  expect(wrapLines(' aim  for the\nred ones', 3, fitsTen)).toEqual(['aim for', 'the red', 'ones']);
  expect(wrapLines('', 2, fitsTen)).toEqual([]);
});

test('what does not fit ends in an ellipsis, even in the middle of a word', () => {
  expect(wrapLines('aim for the red ones', 2, fitsTen)).toEqual(['aim for', 'the red...']);
  expect(wrapLines('w'.repeat(30), 1, fitsTen)).toEqual(['wwwwwww...']);
});

test('no line ends inside an emoji, or between a letter and its marks', () => {
  const family = '👩‍👩‍👧';
  expect(wrapLines(family.repeat(2), 3, fitsTen)).toEqual([family, family]);
  expect(wrapLines('abcdefghie\u0301', 2, fitsTen)).toEqual(['abcdefghi', 'e\u0301']);
});

test('without a segmenter, code points stay whole', () => {
  vi.stubGlobal('Intl', {});
  expect(wrapLines('abcdefghi😀', 2, fitsTen)).toEqual(['abcdefghi', '😀']);
});

test.each(['漢', '\u200b'])('20,000 times %j is measured in n log n', (letter) => {
  let measured = 0;
  const fits = (line) => ((measured += line.length), fitsTen(line.replaceAll('\u200b', '')));
  wrapLines(`${letter.repeat(20_000)}${'w'.repeat(30)}`, 2, fits);
  expect(measured).toBeLessThan(20_000 * 40);
});

test.each([
  ['レベル 3 のブロックをこわす', ['レベル 3 の', 'ブロックをこわ', 'す']],
  ['打破所有的砖块。然后', ['打破所有的砖', '块。然后']],
  ['打破所有的砖「块」', ['打破所有的砖', '「块」']],
  ['Va vite\u00a0!', ['Va', 'vite\u00a0!']],
])('breaks %s where its script allows', (text, lines) => {
  expect(wrapLines(text, 9, (line) => line.length <= 7)).toEqual(lines);
});
