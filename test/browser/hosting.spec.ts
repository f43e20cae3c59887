import { expect, Player, SHORT_CLASSIC } from './player.ts';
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

test('a site picks the modes, the language, a muted start and the address of shared links', async ({
  player,
  page,
  site,
}) => {
  site.configure(
    '\ufeff{"modes":["classic","bricks"],"language":"de","muted":true,"shareUrl":"https://example.org/play"}',
  );
  await player.visit(site.game);
  await player.sees('start');
  const names = (await player.controls()).map(({ name }) => name);
  const ways = ['play', 'breakthrough', 'daily', 'bricks', 'classic', 'duel', 'together'];
  expect(ways.filter((name) => names.includes(name))).toEqual(['bricks', 'classic']);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await player.pressEach('language', 'en');
  await expect(player.menu).toContainText('Sound off');
  await player.press('mute');
  await expect(player.menu).toContainText('Sound on');
  await player.visit(site.game + SHORT_CLASSIC);
  await player.fallOff();
  await player.press('share');
  await expect(page.locator('input[name=link]')).toHaveValue(/^https:\/\/example\.org\/play#replay=/);

  site.configure('{"mode":["classic"]}');
  await player.visit(site.game);
  await expect(player.menu).toContainText('inkhop.config.json: mode:');
  await player.pressEach('back', 'play');
  await player.sees('play');
});

test('a portal hears play start and stop, and can pause and mute it', async ({ page, site }) => {
  const listener =
    '<!doctype html><script>heard = []; onmessage = ({ data }) => heard.push(`${data.source} ${data.type}`)</script>';
  await page.goto(site.addPage('portal.html', listener + portal(`${site.game}&mode=classic`, '')));
  const heard = () => page.evaluate(() => window.heard);
  await expect.poll(heard).toEqual(['inkhop ready', 'inkhop play-start']);
  const player = new Player(await (await page.$('iframe')).contentFrame());
  const tell = (...messages) =>
    page.evaluate((all) => all.forEach((one) => frames[0].postMessage(one, '*')), messages);
  await tell(null, 'pause', { type: 'pause' }, { type: 'mute' });
  await expect(player.menu).toContainText(/Paused.*Sound off/s);
  await tell({ type: 'unmute' });
  await expect(player.menu).toContainText('Sound on');
  expect((await heard()).at(-1)).toBe('inkhop play-stop');
});
