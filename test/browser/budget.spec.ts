import { gzipSync } from 'node:zlib';
import { mean, sum } from 'simple-statistics';
import { MODE_NAMES } from '../../src/entities/catalog.ts';
import { countGlWork } from '../../tools/bench/page/gl-work.ts';
import { expect, PHONE, test } from './player.ts';

test.use({ ...PHONE, paintsAhead: true });

const SCREEN_PIXELS = PHONE.viewport.width * PHONE.viewport.height;

for (const mode of MODE_NAMES) {
  test(`the first load of ${mode} is at most 380 kB gzip`, async ({ player: { page } }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request));
    // Without `debug`, whose code no player loads.
    await page.goto(`./?mode=${mode}&seed=1&rules=newest`);
    await expect(page.locator('#message')).toHaveCount(0);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator('button[name="play"]')).toHaveCount(0);

    const bodies = await Promise.all(requests.map(async (request) => (await request.response()).body()));
    const kB = sum(bodies.map((body) => gzipSync(body).length)) / 1000;
    console.log(`${mode}: ${kB.toFixed(0)} kB gzip in ${bodies.length} files`);
    expect(kB).toBeGreaterThan(200);
    expect(kB).toBeLessThanOrEqual(380);
  });
}

// Classic has Arcade's view. `npm run bench` measures every mode.
for (const mode of ['arcade', 'duel', 'bricks', 'breakthrough']) {
  test(`a frame of ${mode} takes at most 8 draw calls, and uploads under 5% of the screen`, async ({
    player,
    page,
  }) => {
    await player.open(`&mode=${mode}&seed=1&bot`);
    await player.until((game) => game.tick > 0);
    const takeWork = await page.evaluateHandle(countGlWork);
    const frames = await page.evaluate(async (take) => {
      const frames = [];
      // Enough to spread out the upload of the atlas, which falls in the first of them.
      while (frames.length < 400) {
        await new Promise(requestAnimationFrame);
        frames.push(take());
      }
      // The first also holds whatever was drawn before this loop began.
      return frames.slice(1);
    }, takeWork);

    const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
    const uploaded = mean(frames.map((frame) => frame.texturePixels));
    const largest = Math.max(...frames.map((frame) => frame.largestUpload));
    console.log(
      `${mode}: ${drawCalls} draw calls, ${uploaded.toFixed(0)} px uploaded a frame, ${largest} at once`,
    );
    expect(drawCalls).toBeGreaterThan(0);
    expect(drawCalls).toBeLessThanOrEqual(8);
    expect(uploaded).toBeGreaterThan(0);
    expect(uploaded).toBeLessThan(0.05 * SCREEN_PIXELS);
    // One drawing of the atlas is the most that goes up at once.
    expect(largest).toBeLessThan(SCREEN_PIXELS);
  });
}
