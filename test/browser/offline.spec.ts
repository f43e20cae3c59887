import { readdirSync, readFileSync } from 'node:fs';
import { MODE_NAMES } from '../../src/entities/catalog.ts';
import { CHAPTER_NAMES } from '../../src/entities/climb/kinds.ts';
import { expect, Player } from './player.ts';
import { test } from './site.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 270, height: 480 } });

/** Play that outlasts, by a second, the idleness that lets an update in. */
const PAST_IDLE_TICKS = 500;
const NEXT = 'The next Inkhop';

const words = (language) => JSON.parse(readFileSync(`assets/text/${language}/common.json`, 'utf8'));

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const hasWaitingVersion = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

async function pause(player) {
  await player.page.keyboard.press('Escape');
  await player.sees('pause');
}

/** Leaves an Arcade run that has scored, and returns the records that this makes. */
async function leaveWithRecord(player) {
  const score = await player.until((game) => game.score);
  await pause(player);
  await player.press('home');
  await player.sees('start');
  const { arcade } = JSON.parse(await player.stored('inkhop.save')).scores;
  expect(arcade[0].score).toBeGreaterThanOrEqual(score);
  return arcade;
}

async function expectRecord(player, [record], language = 'en') {
  await player.sees('start');
  await expect(player.menu).toContainText(
    words(language)['start.best'].replace('{score}', record.score.toLocaleString(language)),
  );
}

test.describe('in Russian', () => {
  test.use({ locale: 'ru' });

  test('after one visit, every mode and world plays offline, with the run and the records intact', async ({
    player,
    page,
    site,
  }) => {
    await player.visit(`${site.game}&mode=arcade&seed=1`);
    const records = await leaveWithRecord(player);
    await untilKept(page);
    const devtools = await page.context().newCDPSession(page);
    expect(await devtools.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      manifest: { name: 'Inkhop' },
    });
    site.stop();

    const files = readdirSync('dist/assets').map((name) => `assets/${name}`);
    const fetchAll = (files) => Promise.all(files.map(async (file) => (await fetch(file)).ok && file));
    expect(await page.evaluate(fetchAll, files)).toEqual(files);
    await player.visit(site.game);
    await expectRecord(player, records, 'ru');

    for (const mode of MODE_NAMES) {
      await player.visit(`${site.game}&mode=${mode}&seed=1`);
      await player.until((game, mode) => game.mode === mode && game.tick > 20, mode);
      await pause(player);
      const paused = await player.snapshot();
      await player.visit(site.game);
      await player.sees('pause');
      expect(await player.snapshot()).toEqual(paused);
      await expect(player.menu).toContainText(words('ru').settings);
    }
    const hasLetters = ({ unicodeRange, status }) => status === 'loaded' && /U\+436\b/.test(unicodeRange);
    expect(await page.evaluate(`[...document.fonts].some(${hasLetters})`)).toBe(true);

    // A run holds still until its world's scene has come.
    for (const theme of CHAPTER_NAMES) {
      await page.evaluate((theme) => inkhop.play({ mode: 'arcade', seed: 1, start: { theme } }), theme);
      await player.until((game) => game.mode === 'arcade' && game.tick > 20 && inkhop.screen() !== 'pause');
      await pause(player);
    }
    expect(JSON.parse(await player.stored('inkhop.save')).scores.arcade).toEqual(
      expect.arrayContaining(records),
    );
  });
});

test('an update waits through a run, in whichever tab, and then applies with the records intact', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.visit(site.game);
  await untilKept(page);
  const runner = new Player(await context.newPage());
  await runner.visit(`${site.game}&mode=arcade&seed=1`);
  site.release(NEXT);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => hasWaitingVersion(page)).toBe(true);

  await runner.waitTicks(PAST_IDLE_TICKS);
  expect(await hasWaitingVersion(page)).toBe(true);
  expect([await page.title(), await runner.page.title()]).toEqual(['Inkhop', 'Inkhop']);

  const records = await leaveWithRecord(runner);
  for (const tab of [runner, player]) {
    await expect(tab.page).toHaveTitle(NEXT);
    await tab.page.waitForFunction(() => window.inkhop);
    await expectRecord(tab, records);
  }
  await runner.page.close();
});
