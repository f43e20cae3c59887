import { readFileSync } from 'node:fs';
import { expect, test } from './player.ts';

/** Holds back the `files` until the returned function is called. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** Runs in the page. Which pixels of a screenshot are dark, as ink is. */
async function inkOf(png) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  return Array.from({ length: data.length / 4 }, (_, pixel) => data[pixel * 4] < 128);
}

test.describe('with the picture drawn', () => {
  test.use({ drawsPixels: true, reducedMotion: 'reduce', locale: 'de' });

  for (const viewport of [
    { width: 360, height: 780 },
    { width: 640, height: 300 },
  ]) {
    test(`at ${viewport.width} x ${viewport.height}, a wordless title is up before any script, where the game then draws its own`, async ({
      player: { page, menu },
    }) => {
      await page.setViewportSize(viewport);
      const release = await holdBack(page, '**/*.js');
      await page.goto('./', { waitUntil: 'commit' });
      const [logo, platform] = [0, 1].map((index) => page.locator('#splash > svg').nth(index));
      const clips = [await logo.boundingBox(), await platform.boundingBox()];
      const ink = async () => {
        const found = [];
        for (const clip of clips)
          found.push(await page.evaluate(inkOf, [...(await page.screenshot({ clip }))]));
        return found;
      };
      const before = await ink();
      expect(await page.locator('body').innerText()).toBe('');

      release();
      await expect(page.locator('#splash')).toHaveCount(0);
      await expect(menu).toContainText(
        JSON.parse(readFileSync('assets/text/de/common.json', 'utf8'))['start.play'],
      );
      for (const [index, after] of (await ink()).entries()) {
        const inked = before[index].filter(Boolean).length;
        const changed = after.filter((isInk, pixel) => isInk !== before[index][pixel]).length;
        expect(inked).toBeGreaterThan(100);
        // SVG and a canvas smooth their edges differently.
        expect(changed / inked).toBeLessThan(0.3);
      }
    });
  }
});

test.describe('in Russian', () => {
  // A wider window also fetches the desk's notes, which nothing waits for.
  test.use({ locale: 'ru', viewport: { width: 360, height: 640 } });

  test('the mode, the font and the language are asked for before any script runs, and only once', async ({
    player: { page },
  }) => {
    const asked = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    const release = await holdBack(page, '**/babylon-*.js');
    await page.goto('./?mode=bricks', { waitUntil: 'commit' });
    for (const name of ['/bricks-', '/run-', '/patrick-hand-', '/ru.json'])
      await expect.poll(() => asked.join()).toContain(name);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const early = [...asked];

    release();
    await expect(page.locator('#splash')).toHaveCount(0);
    expect(asked.slice(early.length).filter((path) => !path.endsWith('.svg'))).toEqual([]);
  });
});
