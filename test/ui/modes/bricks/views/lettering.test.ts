import { expect, test } from 'vitest';
import { plainLetters, wrapLines } from '../../../../../src/ui/modes/bricks/views/lettering.ts';

const fitsTen = (line) => line.length <= 10;

test('lines break between words', () => {
  expect(wrapLines(' aim  for the\nred ones', 3, fitsTen)).toEqual(['aim for', 'the red', 'ones']);
  expect(wrapLines('', 2, fitsTen)).toEqual([]);
});

test('what does not fit ends in an ellipsis, even in the middle of a word', () => {
  expect(wrapLines('aim for the red ones', 2, fitsTen)).toEqual(['aim for', 'the red...']);
  expect(wrapLines('w'.repeat(30), 1, fitsTen)).toEqual(['wwwwwww...']);
});

test('accents and typographic marks become letters that the font has', () => {
  expect(plainLetters('Zoë’s café – groß')).toBe("Zoe's cafe - gross");
});
