import { expect, PHONE, Player, test } from './player.ts';

const RUN = '&mode=arcade&rules=2&seed=1';
const SCENE_FILE = /\/scene-[^/]*\.js$/;
/** The world height at which the second world begins. */
const SECOND_WORLD = 15_000;

async function expectToDive(player, dive) {
  const isFallingFast = await player.page.evaluateHandle(() => {
    const seen = { isDiving: false };
    let last;
    const watch = () => {
      const { tick, entities } = inkhop.snapshot();
      const { y, variant } = entities.find(({ kind }) => kind === 'hopper');
      // In pixels a tick: a dive is 20.8, and a fall of one jump's height ends below 13.
      seen.isDiving ||= variant === 'falling' && last?.tick < tick && (last.y - y) / (tick - last.tick) > 19;
      last = { tick, y };
      requestAnimationFrame(watch);
    };
    watch();
    return seen;
  });
  const hasDived = () => isFallingFast.evaluate(({ isDiving }) => isDiving);
  await player.waitTicks(120);
  expect(await hasDived()).toBe(false);
  // A dive from just above a platform can fall between two frames.
  await expect.poll(async () => (await dive(), await player.waitTicks(50), hasDived())).toBe(true);
}

async function expectToShoot(player, shoot) {
  await shoot();
  await player.until(({ entities }) => entities.some(({ kind }) => kind === 'bullet'));
}

test('keys shoot and dive', async ({ player, page }) => {
  await player.open(RUN);
  await player.until((game) => game.tick > 0);
  await expectToShoot(player, () => page.keyboard.press('Space'));
  await expectToDive(player, () => page.keyboard.press('ArrowDown'));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the buttons shoot and dive', async ({ player }) => {
    await player.open(RUN);
    await player.until((game) => game.tick > 0);
    await expectToShoot(player, () => player.press('fire'));
    await expectToDive(player, () => player.press('use'));
  });

  test('a flick down dives', async ({ player }) => {
    await player.open(RUN);
    await player.until((game) => game.tick > 0);
    await expectToDive(player, async () => {
      await player.touch('touchStart', { x: 200, y: 300 });
      for (const y of [340, 400, 470]) await player.touch('touchMove', { x: 200, y });
      await player.touch('touchEnd');
    });
  });
});

test('the run holds before a world that has not arrived, and goes on once its download is retried', async ({
  page,
}) => {
  // Not the fixture, which takes a failed download for a fault.
  const player = new Player(page);
  await player.open(`${RUN}&bot`);
  await player.until((game) => game.tick > 0);
  let refusals = 0;
  await page.route(SCENE_FILE, (route) => (refusals++, route.abort()));
  await player.until((game, height) => game.cameraY > height, SECOND_WORLD - 1550);
  const { tick } = await player.snapshot();
  await player.waitFrames(30);
  expect(await player.snapshot()).toMatchObject({ tick, state: 'playing' });
  expect(refusals).toBeGreaterThan(0);

  await page.unroute(SCENE_FILE);
  await player.until((game, height) => game.cameraY > height, SECOND_WORLD);
});

test('a reload in a later world fetches its scene, and play goes on', async ({ player, page }) => {
  await player.open(`${RUN}&level=7`);
  await player.until((game) => game.tick > 20);
  await page.keyboard.press('Escape');
  await player.sees('pause');
  const paused = await player.snapshot();
  const fetched = [];
  page.on('request', (request) => SCENE_FILE.test(request.url()) && fetched.push(request.url()));
  await player.reload();
  await player.sees('pause');
  expect(await player.snapshot()).toEqual(paused);
  await player.press('resume');
  await player.until((game, tick) => game.tick > tick, paused.tick);
  expect(fetched).toHaveLength(1);
});
