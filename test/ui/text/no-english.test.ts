import { Linter } from 'eslint';
import { expect, it } from 'vitest';
import { NO_ENGLISH } from '../../../tools/no-english.js';

const isRefused = (code) =>
  new Linter()
    .verify(code, { rules: { 'no-restricted-syntax': ['error', NO_ENGLISH] } })
    .some(({ ruleId }) => ruleId);

it.each([
  "label('locked', 22)",
  "heading(isWon ? 'won' : t('lost'))",
  'button({ name, label: `Open ${name}` })',
  "messageMenu({ lines: [isFull ? t('full') : 'Storage is blocked'] })",
  'kit.flourishes.font.draw(batch, `wall ${number}`)',
  "flourishes.say('splat!', at)",
  "figure(count, 'runs')",
  "dialRow(app, 'effectsVolume', 'Effects')",
])('refuses %s', (code) => expect(isRefused(code)).toBe(true));

it.each([
  "heading(t('title'), 'blue')",
  "button({ name: 'next-table', label: `${t(`page.${name}`)} ›`, colour: 'green' })",
  "label(side === 'left' ? t('left') : `×${copies}`, 22, { align: 'left' })",
  "throw new Error('The page has no canvas.')",
])('allows %s', (code) => expect(isRefused(code)).toBe(false));
