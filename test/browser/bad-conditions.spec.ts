import { expect, SHORT_CLASSIC, test } from './player.ts';

test('without WebGL the page says so', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto('./');
  await expect(page.getByText('Inkhop draws with WebGL')).toBeVisible();
});

test('a bad address goes to the start screen with a notice, shown as text', async ({ player }) => {
  await player.open('&mode=<b>golf</b>');
  await player.sees('start');
  await expect(player.menu).toContainText('<b>golf</b>');
  await player.open('&mode=classic&seed=-4');
  await player.sees('start');
  await expect(player.menu).toContainText("isn't a whole number");
});

test('with blocked storage the game plays and says that it cannot save', async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await player.open();
  await expect(player.menu).toContainText("can't save");
  await player.press('play');
  await player.until((game) => game.score > 0);
});

test('with full storage the result is shown, with the news that it was not saved', async ({ player }) => {
  await player.refuseWrites();
  await player.open(SHORT_CLASSIC);
  await player.fallOff();
  await expect(player.menu).toContainText('storage is full');
  await expect(player.menu).toContainText('New best!');
});

test('a damaged save is reported and left as it is', async ({ player, page }) => {
  const damaged = '{"version":1,"mut';
  await player.open();
  await page.evaluate((text) => localStorage.setItem('inkhop.save', text), damaged);
  await player.open(SHORT_CLASSIC);
  await player.fallOff();
  await expect(player.menu).toContainText('damaged');
  expect(await player.stored('inkhop.save')).toBe(damaged);
});
