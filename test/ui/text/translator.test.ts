import compile from 'icu-minify/compile';
import { expect, it } from 'vitest';
import { t } from '../../../src/ui/text/common.ts';
import { translator } from '../../../src/ui/text/translator.ts';

const say = translator({ won: compile('{name} won {count, plural, one {# star} other {# stars}}') });

it('reads the catalogue', () => {
  expect(t('back')).toBe('Back');
});

it('picks the plural form, and groups digits', () => {
  expect([1, 0, 1200].map((count) => say('won', { name: 'Al', count }))).toEqual([
    'Al won 1 star',
    'Al won 0 stars',
    'Al won 1,200 stars',
  ]);
});

it("leaves a player's text as it is", () => {
  const name = String.raw`{count} # <b>\x41'`;
  expect(say('won', { name, count: 2 })).toBe(`${name} won 2 stars`);
});
