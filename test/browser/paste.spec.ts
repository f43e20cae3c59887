import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './player.ts';

const [LEVEL, REPLAY] = readFileSync('test/fixtures/hyphenated-links.txt', 'utf8').split('\n');

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('an installed app says that it keeps its own saves, and takes pasted links', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await player.open();
  await expect(player.menu).toContainText('links open in Safari');
  await player.pressEach('replays', 'paste-link');
  const field = page.getByRole('textbox', { name: 'The link' });
  await field.fill('Hello');
  await player.press('open-link');
  await expect(player.menu).toContainText('no Inkhop link');
  await field.fill(`${REPLAY} Can you beat it?`);
  await player.press('open-link');
  await player.sees('challenge');
  await player.pressEach('back', 'back');
  await player.sees('start');
  await expect(player.menu).not.toContainText('Safari');

  await page.evaluate((text) => navigator.clipboard.writeText(text), `Try ${LEVEL} today`);
  await page.keyboard.press('Control+V');
  await player.sees('shared-level');
});
