import { expect, it } from 'vitest';
import { readAddress } from '../../../src/ui/shell/address.ts';
import { firstRoutes } from '../../../src/ui/shell/first-routes.ts';

const LEFT = { mode: 'arcade', seed: 7, rules: 1, at: 0 };
const NEXT = { to: 'resume', next: { mode: 'duel' } };

it.each([
  ['a first visit', '', [], null, 'start'],
  ['a visit with a run left', '', [], LEFT, 'start resume'],
  ["the left run's mode", '?mode=arcade', [], LEFT, 'start resume'],
  ["the left run's course", '?seed=7', [], LEFT, 'start resume'],
  ['another course', '?seed=8', [], LEFT, 'start address'],
  ['other rules', '?seed=7&rules=2', [], LEFT, 'start address'],
  ['another mode', '?mode=classic', [], LEFT, 'start address'],
  ['the bot', '?mode=arcade&bot', [], LEFT, 'start address'],
  ['an unknown mode', '?mode=chess', [], LEFT, 'start'],
  ['a link', '#level=abc', [], LEFT, 'start link'],
  ['an unknown fragment', '#top', [], null, 'start'],
  ['a reload in Settings', '', ['start', 'settings'], null, 'start settings'],
  ['a reload in a race', '', ['start', 'link', 'resume'], LEFT, 'start link resume'],
  ['a reload after a race', '', ['start', 'link', 'resume'], null, 'start'],
  ['a reload between rounds', '?mode=classic', ['start', NEXT], null, 'start resume'],
])('begins %s', (_, url, remembered, unfinished, expected) => {
  const { search, hash } = new URL(url, 'https://example.org/');
  const before = remembered.map((to) => (typeof to === 'string' ? { to } : to));
  const routes = firstRoutes(readAddress(search, ['arcade', 'classic']), hash, before, unfinished);
  expect(routes.map(({ to }) => to).join(' ')).toBe(expected);
});
