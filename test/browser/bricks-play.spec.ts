import { levelToLink } from '../../src/entities/bricks/levels/level-link.ts';
import { levelOf } from '../entities/bricks/scene.ts';
import { expect, PHONE, test } from './player.ts';

/** One brick as wide as the page, which no serve can miss. */
const SLAB = {
  name: 'Slab',
  author: '',
  columns: 1,
  rows: 4,
  obstacles: [],
  bricks: [{ column: 0, row: 3, kind: 'normal', health: 2, effect: 'split' }],
};

async function openLevel(player, level) {
  await player.open(`#level=${levelToLink(level)}`);
  await player.sees('shared-level');
  await player.press('play');
  await player.sees('play');
}

const paddleIsWithin = (game, [least, most]) =>
  game.entities.some(({ kind, x }) => kind === 'paddle' && x > least && x < most);
const hasBumped = (game, restY) => game.entities.some(({ kind, y }) => kind === 'paddle' && y > restY);
const hasSplit = (game) => game.entities.filter(({ kind }) => kind === 'ball').length === 2;

/** Serves, splits the ball and bumps, then serves again as often as it takes to clear the level. */
async function playOut(player, act, use) {
  const restY = (await player.entity('paddle')).y;
  await act();
  await player.until((game) => game.score > 0);
  await Promise.all([player.until(hasSplit), use()]);
  await Promise.all([player.until(hasBumped, restY), act()]);
  const needsServe = (game) =>
    game.state !== 'playing' ? game.state : game.entities.some(({ variant }) => variant === 'held');
  while ((await player.until(needsServe)) === true) {
    await act();
    await player.waitFrames(2);
  }
  expect((await player.snapshot()).state).toBe('won');
}

test('a level is played by mouse', async ({ player, page }) => {
  await openLevel(player, SLAB);
  const { width, height } = page.viewportSize();
  await page.mouse.move(width / 2 + (100 * height) / 960, height / 2);
  await player.until(paddleIsWithin, [368, 372]);
  const click = (button) => () => page.mouse.click(width / 2, height / 2, { button });
  await playOut(player, click('left'), click('right'));
});

test('a level is played by keys, which a resting mouse does not overrule', async ({ player, page }) => {
  await openLevel(player, SLAB);
  await page.mouse.move(page.viewportSize().width / 2, 300);
  await page.keyboard.down('ArrowLeft');
  await player.until(paddleIsWithin, [0, 150]);
  await page.keyboard.up('ArrowLeft');
  await player.waitTicks(10);
  expect((await player.entity('paddle')).x).toBeLessThan(150);
  const press = (key) => () => page.keyboard.press(key);
  await playOut(player, press('Space'), press('ArrowDown'));
});

test('the finale fires at a brick that is shut in, once the mouse aims at it', async ({ player, page }) => {
  // Any serve sets off the bottom row, which leaves the brick in the top right corner.
  const grid = ['........1', 'EEEEEEEEE', '*********'];
  await openLevel(player, levelOf(grid));
  const { width, height } = page.viewportSize();
  const pointAt = (x) => page.mouse.move(width / 2 + ((x - 270) * height) / 960, height / 2);
  const count = (game, kind) => game.entities.filter((entity) => entity.kind === kind).length;
  await pointAt(80);
  await player.until(paddleIsWithin, [70, 90]);
  await page.keyboard.press('Space');
  await player.until((game) => game.entities.every(({ variant }) => variant !== 'explosive'));
  await player.waitTicks(150);
  const waiting = await player.snapshot();
  expect([count(waiting, 'brick'), count(waiting, 'rocket')]).toEqual([10, 0]);
  expect(count(waiting, 'star')).toBeGreaterThan(0);
  await pointAt(500);
  await player.sees('level-cleared');
  // Unaimed, the beam would need 8 s to spread that far.
  expect((await player.snapshot()).tick - waiting.tick).toBeLessThan(6 * 125);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a level is played by touch, with a button only while a split is stored', async ({ player, page }) => {
    const names = async () => (await player.controls()).map(({ name }) => name);
    await openLevel(player, SLAB);
    expect(await names()).not.toContain('use');
    // The finger is left of the paddle and moves right, and so does the paddle.
    await player.touch('touchStart', { x: 40, y: 500 });
    await player.touch('touchMove', { x: 80, y: 500 });
    await player.touch('touchEnd');
    await player.until(paddleIsWithin, [320, 370]);
    expect((await player.entity('ball')).variant).toBe('held');
    await playOut(
      player,
      () => page.touchscreen.tap(195, 400),
      () => player.press('use'),
    );
  });
});
