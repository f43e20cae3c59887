// What happens to a run on a real device. Each test ends with the run going on and the records as they were.
import { expect, PHONE, test } from './player.ts';

const RECORD = { score: 4321, seed: 7, at: 1_700_000_000_000 };
const SAVE = JSON.stringify({ version: 1, muted: false, scores: { classic: [RECORD] } });
/** Left alone, the hopper bounces on this course's first platforms for ever. */
const RUN = '&mode=classic&seed=1';

test.use(PHONE);

test.beforeEach(({ page }) =>
  page.addInitScript(
    (save) => localStorage.getItem('inkhop.save') ?? localStorage.setItem('inkhop.save', save),
    SAVE,
  ),
);

test.afterEach(async ({ player }) => {
  await player.waitTicks(10);
  expect((await player.snapshot()).state).toBe('playing');
  expect(JSON.parse(await player.stored('inkhop.save')).scores.classic).toEqual([RECORD]);
});

async function resume(player) {
  await player.sees('pause');
  const { tick } = await player.snapshot();
  await player.waitFrames(3);
  expect((await player.snapshot()).tick).toBe(tick);
  await player.press('resume');
  await player.until((game, tick) => game.tick > tick, tick);
}

async function expectNoSteering(player) {
  await player.waitTicks(2);
  const { x } = await player.entity('hopper');
  await player.waitTicks(10);
  expect((await player.entity('hopper')).x).toBe(x);
}

const moves = async (player, start) => {
  const { x } = await player.entity('hopper');
  await start();
  await player.until((game, x) => game.entities.find(({ kind }) => kind === 'hopper').x !== x, x);
};

test.describe('with the picture drawn', () => {
  test.use({ drawsPixels: true, paintsAhead: true });

  test('a lost WebGL context pauses, and the same picture comes back', async ({ player, page }) => {
    await player.open(RUN);
    await player.press('pause');
    await player.sees('pause');
    await player.waitForRest();
    const before = await page.screenshot();
    const loseAndRestore = () =>
      page.evaluate(async () => {
        const canvas = document.querySelector('canvas');
        const hears = (type) =>
          new Promise((done) => canvas.addEventListener(type, () => setTimeout(done), { once: true }));
        const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        loser.loseContext();
        await hears('webglcontextlost');
        loser.restoreContext();
        await hears('webglcontextrestored');
      });
    await loseAndRestore();
    await expect.poll(async () => before.equals(await page.screenshot())).toBe(true);
    await resume(player);
    await loseAndRestore();
    await resume(player);
  });
});

test('a hidden tab pauses and stores the run', async ({ player, page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await player.open(RUN);
  await player.waitTicks(5);
  await setHidden(true);
  expect(JSON.parse(await player.stored('inkhop.run')).run.seed).toBe(1);
  await setHidden(false);
  await resume(player);
});

test('a key that is down when the focus goes is let go', async ({ player, page }) => {
  await player.open(RUN);
  await page.evaluate(() => addEventListener('keydown', () => dispatchEvent(new Event('blur'))));
  await page.keyboard.down('ArrowRight');
  await resume(player);
  await expectNoSteering(player);
});

test('turning the phone pauses, and the buttons follow', async ({ player, page }) => {
  await player.open(RUN);
  await player.waitTicks(5);
  await page.setViewportSize({ width: 844, height: 390 });
  await resume(player);
  for (const { x, y, width, height } of await player.controls()) {
    expect(Math.min(x, y, 844 - x - width, 390 - y - height)).toBeGreaterThanOrEqual(0);
  }
  await moves(player, () => player.press('right'));
});

test('a cancelled touch stops steering, and neither shoots nor pauses', async ({ player }) => {
  await player.open(RUN);
  for (const at of [await player.centreOf('right'), await player.centreOf('pause'), { x: 200, y: 300 }]) {
    await Promise.all([player.touch('touchStart', at), player.touch('touchCancel')]);
    await expectNoSteering(player);
    expect(await player.entity('bullet')).toBeUndefined();
  }
});

test('suspended audio comes back at the next touch', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await player.open(RUN);
  await player.press('fire');
  await page.waitForFunction(() => window.audio?.state === 'running');
  await page.evaluate(() => audio.suspend());
  await player.waitTicks(140);
  await player.press('fire');
  await page.waitForFunction(() => audio.state === 'running');
});

test('refused tilt is explained, and touch still steers', async ({ player, page }) => {
  await page.addInitScript(() => (DeviceOrientationEvent.requestPermission = async () => 'denied'));
  await player.open(RUN);
  await player.pressEach('pause', 'settings', 'steering', 'steersByTilt');
  await expect(player.menu).toContainText('refused tilt');
  await player.pressEach('back');
  await player.sees('settings');
  await player.press('back');
  await resume(player);
  await moves(player, () => player.press('left'));
});

test('full storage is owned up to, and what waited is saved once there is room', async ({ player, page }) => {
  await player.open(RUN);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.pressEach('pause', 'mute');
  await expect(player.menu).toContainText('storage is full');
  expect(await player.stored('inkhop.save')).toBe(SAVE);
  await page.evaluate(() => localStorage.removeItem('filler0'));
  await player.press('mute');
  await resume(player);
  await player.press('pause');
  await player.sees('pause');
  await expect(player.menu).not.toContainText('storage is full');
  await resume(player);
});
