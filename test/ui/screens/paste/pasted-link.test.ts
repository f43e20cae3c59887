import { expect, it } from 'vitest';
import { readPastedLink } from '../../../../src/ui/screens/paste/pasted-link.ts';

const read = (text) => readPastedLink(text, ['arcade', 'classic']);

it.each([
  ['Try https://example.org/?a=1#level=abc', { to: 'link', fragment: 'level=abc' }],
  ['> https://example.org/#rep\n> lay=1.abc', { to: 'link', fragment: 'replay=1.abc' }],
  ['replay=2.abc\n', { to: 'link', fragment: 'replay=2.abc' }],
  [
    'Ready? (https://example.org/?mode=classic&seed=7). Go',
    { to: 'address', address: { mode: 'classic', seed: 7, rules: 1 } },
  ],
  ['example.org/?from=chat&seed=7 wins', { to: 'address', address: { mode: 'arcade', seed: 7, rules: 1 } }],
])('finds where %j leads', (text, route) => {
  expect(read(text)).toEqual({ route });
});

it('says what is wrong with a link to an unknown mode', () => {
  expect(read('https://example.org/?mode=chess').notice).toContain('chess');
});

it.each(['', 'Which mode?', 'https://example.org/?level=3#top'])('finds no link in %j', (text) => {
  expect(read(text)).toEqual({});
});
