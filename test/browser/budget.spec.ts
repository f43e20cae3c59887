import { gzipSync } from 'node:zlib';
import { mean } from 'simple-statistics';
import { countGlWork } from '../../tools/bench/page/gl-work.ts';
import { expect, PHONE, test } from './player.ts';

test.use({ ...PHONE, paintsAhead: true });

const SCREEN_PIXELS = PHONE.viewport.width * PHONE.viewport.height;

test('the first load, up to play, is at most 400 kB gzip', async ({ player, page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await player.open();
  await player.press('play');
  await player.until((game) => game.tick > 0);
  const bytes = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
  console.log(`First load: ${(bytes / 1000).toFixed(0)} kB gzip`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(400_000);
});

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
