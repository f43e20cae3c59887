import { expect, Player } from './player.ts';
import { test } from './site.ts';

test.use({ viewport: { width: 400, height: 520 } });

/** A page that can scroll, with the game in its top left corner, so that both measure from one point. */
const portal = (game, attributes) => `<!doctype html><link rel="icon" href="data:,">
  <body style="margin: 0; height: 3000px">
  <iframe src="${game}" width="270" height="480" style="border: 0" ${attributes}></iframe>`;

async function steerRight(player, keyboard) {
  await player.sees('play');
  const { x } = await player.entity('hopper');
  await keyboard.down('ArrowRight');
  await player.until((game, x) => game.entities.find(({ kind }) => kind === 'hopper').x > x + 20, x);
  await keyboard.up('ArrowRight');
}

test('the game plays from a sub-path, and finds its manifest and icons there', async ({
  player,
  page,
  site,
}) => {
  await player.visit(site.game);
  await player.press('play');
  await steerRight(player, page.keyboard);

  const widths = await page.evaluate(async () => {
    const linked = (rel) => document.querySelector(`link[rel=${rel}]`).href;
    const manifest = await (await fetch(linked('manifest'))).json();
    const icons = manifest.icons.map(({ src }) => new URL(src, linked('manifest')));
    const measure = async (icon) => (await createImageBitmap(await (await fetch(icon)).blob())).width;
    return Promise.all([...icons, linked('apple-touch-icon')].map(measure));
  });
  expect(widths).toEqual([192, 512, 512, 180]);
  expect(site.missed).toEqual([]);
});

for (const [name, attributes, keepsRecords] of [
  ['an iframe', '', true],
  [
    'a sandboxed iframe, with no storage or service worker',
    'sandbox="allow-scripts" allow="screen-wake-lock *"',
    false,
  ],
]) {
  test(`the game plays in ${name}`, async ({ page, site }) => {
    await page.goto(site.addPage('portal.html', portal(site.game, attributes)));
    const frame = await (await page.$('iframe')).contentFrame();
    await frame.waitForFunction(() => window.inkhop);
    const player = new Player(frame);
    const { x, y } = await player.centreOf('play');
    await page.mouse.click(x, y);
    await steerRight(player, page.keyboard);

    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Space');
    await player.waitTicks(20);
    await page.keyboard.press('Escape');
    await player.sees('pause');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(/can't save/.test(await player.menu.textContent())).toBe(!keepsRecords);
    expect(site.missed).toEqual([]);
  });
}
