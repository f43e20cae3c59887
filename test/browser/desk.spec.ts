import { storedRunAt } from '../support/stored-runs.ts';
import { expect, PHONE, test } from './player.ts';

const SCORES = { classic: [9000, 8000].map((score) => ({ score, seed: 1, at: 1 })) };

test('the desk follows the run in hand, and is left alone while nothing changes', async ({
  player,
  page,
}) => {
  const desk = page.locator('#desk');
  const note = (name) => desk.locator(`.${name}`);
  const save = JSON.stringify({ version: 1, muted: true, scores: SCORES });
  await page.addInitScript((text) => (localStorage['inkhop.save'] ??= text), save);
  await page.clock.install();
  await player.open('&mode=classic&seed=1');
  await expect(note('mark')).toContainText('Take place 28,000');
  await expect(note('missions')).toContainText(/Climb to 4,000 in Classic[1-9]\d* \/ 4,000/);
  await expect(note('build')).toBeHidden();

  await player.press('pause');
  await player.sees('pause');
  await desk.evaluate((root) => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => (window.changes += records.length)).observe(root, everything);
  });
  await player.press('mute');
  await page.clock.fastForward(2000);
  expect(await page.evaluate(() => window.changes)).toBe(0);
  await player.press('home');
  await expect(note('missions')).toBeHidden();

  const { stored } = storedRunAt(({ menu }) => menu?.kind === 'perks');
  await page.evaluate((text) => localStorage.setItem('inkhop.run', text), stored);
  await player.open();
  await player.sees('perks');
  const [perk] = (await page.locator('button[name=perk-1]').textContent()).split(/[.:]/);
  await player.press('perk-1');
  await expect(note('build')).toContainText(perk);
  await expect(note('build').locator('canvas')).toBeVisible();
});

test('the next mark of a Daily is a medal, and that of a level is its par', async ({ player, page }) => {
  await player.open();
  await player.press('daily');
  await player.sees('daily');
  await player.press('play');
  await expect(page.locator('#desk .mark')).toContainText(/Bronze: .*0 \/ 2/);
  await player.open('&mode=bricks&seed=1');
  await expect(page.locator('#desk .mark')).toContainText('Clear it within 0:50');
});

test.describe('a phone', () => {
  test.use(PHONE);

  test('has no desk, and neither writes nor fetches its notes', async ({ player, page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await player.open('&mode=classic&seed=1');
    await player.press('pause');
    await player.sees('pause');
    expect(fetched.filter((url) => url.includes('run-notes'))).toEqual([]);
    await expect(page.locator('#desk')).toHaveText('');
    await expect(page.locator('html')).toHaveCSS('background-image', 'none');
  });
});
