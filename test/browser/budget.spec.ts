import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { mean, sum } from 'simple-statistics';
import { MODE_NAMES } from '../../src/entities/catalog.ts';
import { LANGUAGES } from '../../src/ui/text/languages.ts';
import { countGlWork } from '../../tools/bench/page/gl-work.ts';
import { expect, PHONE, test } from './player.ts';

test.use({ ...PHONE, paintsAhead: true });

const SCREEN_PIXELS = PHONE.viewport.width * PHONE.viewport.height;

/** Runs in the page. Frames are drawn, but no time passes in them until `startClock`. */
function stopClock() {
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) => requestAnimationFrame(() => callback(0));
  window.startClock = () => (window.requestAnimationFrame = requestAnimationFrame);
}

/** Grows with each request from now on. */
function requestsOf(page) {
  const requests = [];
  // No player loads the tests' own handle.
  page.on('request', (request) => request.url().includes('/debug-') || requests.push(request));
  return requests;
}

async function gzippedKB(requests) {
  const bodies = await Promise.all(requests.map(async (request) => (await request.response()).body()));
  return sum(bodies.map((body) => gzipSync(body).length)) / 1000;
}

for (const mode of MODE_NAMES) {
  test(`${mode} plays on at most 380 kB gzip`, async ({ player, page }) => {
    const requests = requestsOf(page);
    await page.addInitScript(stopClock);
    await player.open(`&mode=${mode}&seed=1&rules=newest`);
    await expect(page.locator('#splash')).toHaveCount(0);

    const kB = await gzippedKB(requests);
    console.log(`${mode}: ${kB.toFixed(0)} kB gzip in ${requests.length} files`);
    expect(kB).toBeGreaterThan(200);
    expect(kB).toBeLessThanOrEqual(380);

    // Nothing more is answered.
    await page.route('**', () => undefined);
    await page.evaluate(() => startClock());
    await player.until((game, mode) => game.mode === mode && game.tick > 50, mode);
  });
}

test("a guardian's level of Bricks plays on at most 380 kB gzip too", async ({ player, page }) => {
  const requests = requestsOf(page);
  await player.open('&mode=bricks&level=36&seed=1&rules=newest');
  // The first tick waits for the guardian.
  await player.until((game) => game.tick > 0);
  const kB = await gzippedKB(requests);
  console.log(`a guardian: ${kB.toFixed(0)} kB gzip in ${requests.length} files`);
  expect(requests.some((request) => request.url().includes('/fight-view-'))).toBe(true);
  expect(kB).toBeLessThanOrEqual(380);
});

/** The WebGL work of each of the next frames, with another score forced in every one. */
async function countFrames(page, count) {
  const takeWork = await page.evaluateHandle(countGlWork);
  const frames = await page.evaluate(
    async ([take, count]) => {
      const frames = [];
      while (frames.length <= count) {
        inkhop.forceScore(1_000_000 + frames.length);
        await new Promise(requestAnimationFrame);
        frames.push(take());
      }
      return frames;
    },
    [takeWork, count],
  );
  // The first also holds whatever was drawn before the loop began.
  return frames.slice(1);
}

test('another language adds at most 160 kB gzip', () => {
  const packs = LANGUAGES.filter((language) => language !== 'en').map((language) => ({
    language,
    kB: Math.round(gzipSync(readFileSync(`dist/languages/${language}.json`)).length / 1000),
  }));
  console.log(packs.map(({ language, kB }) => `${language}: ${kB} kB`).join(', '));
  expect(packs.filter(({ kB }) => kB > 160)).toEqual([]);
});

// Classic has Arcade's view. `npm run bench` measures every mode.
for (const mode of ['arcade', 'duel', 'bricks', 'breakthrough']) {
  test(`a frame of ${mode} takes at most 5 draw calls, and uploads under 5% of the screen`, async ({
    player,
    page,
  }) => {
    await player.open(`&mode=${mode}&seed=1&rules=newest&bot`);
    await player.until((game) => game.tick > 0);
    // The atlas is painted in these frames too.
    const frames = await countFrames(page, 400);

    const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
    const share = mean(frames.map((frame) => frame.texturePixels)) / SCREEN_PIXELS;
    console.log(
      `${mode}: ${drawCalls} draw calls, ${(100 * share).toFixed(1)}% of the screen uploaded a frame`,
    );
    expect(drawCalls).toBeGreaterThan(3);
    expect(drawCalls).toBeLessThanOrEqual(5);
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(0.05);
    // One drawing of the atlas is the most that goes up at once.
    expect(Math.max(...frames.map((frame) => frame.largestUpload))).toBeLessThan(SCREEN_PIXELS);
  });
}

test.describe('with nothing painted in spare time', () => {
  test.use({ paintsAhead: false });

  test('a new score uploads nothing, and no menu or countdown takes a sixth draw call', async ({
    player,
    page,
  }) => {
    await player.open('&mode=classic&seed=1&bot');
    await player.until((game) => game.tick > 0);
    expect((await player.controls()).length).toBeGreaterThan(2);
    const uploads = (await countFrames(page, 60)).map((frame) => frame.texturePixels);
    expect((await player.snapshot()).score).toBeGreaterThan(1_000_000);
    // A few frames paint a drawing that is new on the page.
    expect(uploads.filter(Boolean).length).toBeLessThan(10);

    await player.press('pause');
    await player.sees('pause');
    await player.waitForRest();
    const [frames] = await Promise.all([countFrames(page, 60), player.press('resume')]);
    expect(Math.max(...frames.map((frame) => frame.drawCalls))).toBe(5);
  });
});
