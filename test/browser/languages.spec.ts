import { readFileSync } from 'node:fs';
import { MODE_NAMES } from '../../src/entities/catalog.ts';
import { storedRunAt } from '../support/stored-runs.ts';
import { expect } from './player.ts';
import { test } from './site.ts';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const words = (language, file = 'common') =>
  JSON.parse(readFileSync(`assets/text/${language}/${file}.json`, 'utf8'));

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

test.describe('a browser in Mexican Spanish', () => {
  test.use({ locale: 'es-MX', serviceWorkers: 'allow' });

  async function expectLanguage({ page, menu }, language) {
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(menu).toContainText(words(language)['start.play']);
    await expect(page.locator('#desk')).toContainText(words(language)['desk.keys']);
  }

  test('gets Spanish, and then the language that is picked, after a reload and offline', async ({
    player,
    page,
    context,
    site,
  }) => {
    const packs = new Set();
    context.on('request', (request) => packs.add(/languages\/(.+)\.json/.exec(request.url())?.[1]));
    await player.visit(site.game);
    await expectLanguage(player, 'es');
    await player.pressEach('language', 'ja');
    await expectLanguage(player, 'ja');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect([...packs].filter(Boolean).sort()).toEqual(['es', 'ja', 'names']);

    site.stop();
    await player.reload();
    await expectLanguage(player, 'ja');
    const hasKana = ({ unicodeRange, status }) => status === 'loaded' && /U\+306E\b/i.test(unicodeRange);
    expect(await page.evaluate(`[...document.fonts].some(${hasKana})`)).toBe(true);
    await player.pressEach('bricks', 'level-1', 'pause');
    await expect(player.menu).toContainText(words('ja').settings);
  });
});

test.describe('a language that does not load', () => {
  test.use({ locale: 'de' });

  test('is told of, and the game goes on until a second try works', async ({ player, page }) => {
    await page.route('**/languages/de.json*', (route) => route.fulfill({ body: '<h1>Log in</h1>' }), {
      times: 2,
    });
    await player.open();
    await expect(player.menu).toContainText(words('en')['language.not-loaded']);
    await player.pressEach('back', 'language', 'de');
    await expect(player.menu).toContainText(words('en')['language.not-loaded']);
    expect(await player.stored('inkhop.language')).toBeNull();
    await player.press('de');
    await expect(player.menu).toContainText(words('de')['start.play']);
  });
});

/** From the start screen, the buttons to press in turn. One that ends in * is pressed for as long as it is there. */
const WALKS = [
  'language back shop shelf-trail shelf-paper rates back back missions back records next-table next-table back',
  'settings steering back keys left-0 back back saves back back replays paste-link back back',
  'daily calendar back back duel back notebook collection back back',
  'bricks book-2 library back editor hits special drops effects shapes devices details done',
  'set borrow tile-1 done done share back back back',
];

test('no screen clips its text, in any language', async ({ player, page }) => {
  const [clipped, seen] = [new Set(), new Set()];
  const check = async () => {
    await page.waitForFunction(() => inkhop.controls().length > 0);
    const [screen, found] = await page.evaluate(async () => [inkhop.screen(), await inkhop.clippedText()]);
    seen.add(screen);
    for (const text of found) clipped.add(text);
  };
  const walk = async (names) => {
    for (const name of names.split(' ')) {
      await player.centreOf(name);
      const before = await page.evaluate(() => document.querySelector('main').innerHTML);
      await page.locator(`button[name="${name}"]`).dispatchEvent('click');
      await page.waitForFunction((html) => document.querySelector('main').innerHTML !== html, before);
      if (name !== 'back') await check();
    }
  };
  await player.open();
  await check();
  await player.drop('backup.json', fixture('backup-v1.json'));
  await player.sees('import');
  await check();
  await walk('merge back');
  for (const names of WALKS) {
    console.log(names, Date.now() % 1e6);
    await walk(names);
  }
  console.log([...seen], [...clipped].join('\n'));
  expect([...clipped]).toEqual([]);
});
