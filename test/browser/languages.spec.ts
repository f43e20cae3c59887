import { readFileSync } from 'node:fs';
import { expect } from './player.ts';
import { test } from './site.ts';

const words = (language, file = 'common') =>
  JSON.parse(readFileSync(`assets/text/${language}/${file}.json`, 'utf8'));

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

test.describe('a browser in Mexican Spanish', () => {
  // Wide enough for the desk's notes.
  test.use({ locale: 'es-MX', serviceWorkers: 'allow', viewport: { width: 960, height: 640 } });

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
