import { gzipSync } from 'node:zlib';
import { expect, PHONE, test } from './player.ts';

test.use(PHONE);

/** Counts what reaches WebGL in each frame, from outside the game. */
function countWebGlWork() {
  const gl = WebGL2RenderingContext.prototype;
  let frame = { drawCalls: 0, largestUpload: 0 };
  window.glFrames = [];
  const spy = (name, note) => {
    const original = gl[name];
    gl[name] = function (...parts) {
      note(parts);
      return original.apply(this, parts);
    };
  };
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
    spy(name, () => frame.drawCalls++);
  }
  for (const name of ['texImage2D', 'texSubImage2D']) {
    spy(name, (parts) => {
      const source = parts.at(-1);
      frame.largestUpload = Math.max(frame.largestUpload, source?.width ? source.width * source.height : 0);
    });
  }
  const nextFrame = () => {
    window.glFrames.push(frame);
    frame = { drawCalls: 0, largestUpload: 0 };
    requestAnimationFrame(nextFrame);
  };
  nextFrame();
}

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

for (const mode of ['arcade', 'duel', 'bricks']) {
  test(`a frame of ${mode} takes at most 8 draw calls and uploads only small textures`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(countWebGlWork);
    await player.open(`&mode=${mode}&seed=1&bot`);
    await player.until((game) => game.tick > 0);
    await page.evaluate(() => (window.glFrames.length = 0));
    await player.waitTicks(500);

    const frames = await page.evaluate(() => window.glFrames.slice(1));
    const most = (figure) => Math.max(...frames.map((frame) => frame[figure]));
    console.log(`${mode}: ${most('drawCalls')} draw calls, largest upload ${most('largestUpload')} px`);
    expect(most('drawCalls')).toBeGreaterThan(0);
    expect(most('drawCalls')).toBeLessThanOrEqual(8);
    expect(most('largestUpload')).toBeLessThan(0.05 * PHONE.viewport.width * PHONE.viewport.height);
  });
}
