import { MODE_NAMES } from '../../src/entities/catalog.ts';
import { CHAPTER_NAMES } from '../../src/entities/climb/kinds.ts';
import { expect, PHONE, test } from './player.ts';

/** Runs in the page. `sizesHeld()` then lists the textures that are not deleted, and every canvas ever made. */
function watchSizes() {
  const textures = new Map();
  const canvases = [];
  const after = ({ prototype }, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...parts) {
      const result = original.apply(this, parts);
      note(this, parts, result);
      return result;
    };
  };
  after(WebGL2RenderingContext, 'texImage2D', (gl, parts) => {
    const { width, height } = parts.length < 9 ? parts.at(-1) : { width: parts[3], height: parts[4] };
    textures.set(gl.getParameter(gl.TEXTURE_BINDING_2D), { width, height });
  });
  after(WebGL2RenderingContext, 'deleteTexture', (_, [texture]) => textures.delete(texture));
  after(Document, 'createElement', (_, [tag], made) => tag === 'canvas' && canvases.push(made));
  // Filling this many pixels in software would take most of the test's time.
  WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => undefined;
  window.sizesHeld = () => ({
    textures: [...textures.values()],
    canvases: canvases.map(({ width, height }) => ({ width, height })),
  });
}

const megabytes = (sizes) => sizes.reduce((sum, { width, height }) => sum + (4 * width * height) / 1e6, 0);

test.describe('a 3× phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3, reducedMotion: 'reduce' });

  test('holds at most 64 MB of pictures through every mode and world, each with a menu open', async ({
    player,
    page,
  }) => {
    const held = {};
    const weigh = async (name, screen) => {
      await player.sees(screen);
      await player.waitForRest();
      const { textures, canvases } = await page.evaluate(() => sizesHeld());
      held[name] = megabytes([...textures, ...canvases]);
    };
    const visit = async (name, request) => {
      await page.evaluate((request) => inkhop.play({ seed: 1, ...request }), request);
      await player.sees('play');
      await player.until((game, mode) => game.mode === mode && game.tick > 0, request.mode);
      await player.press('pause');
      await weigh(name, 'pause');
    };
    await page.addInitScript(watchSizes);
    await player.open();
    await player.pressEach('bricks', 'editor');
    await weigh('editor', 'editor');
    for (const theme of CHAPTER_NAMES) await visit(theme, { mode: 'arcade', start: { theme } });
    for (const mode of MODE_NAMES)
      await visit(mode, { mode, start: mode === 'bricks' ? { campaign: 0 } : undefined });
    await player.press('home');
    await weigh('start', 'start');

    console.log(
      Object.entries(held)
        .map(([name, size]) => `${name}: ${size.toFixed(1)} MB`)
        .join(', '),
    );
    expect(Math.min(...Object.values(held))).toBeGreaterThan(20);
    expect(Math.max(...Object.values(held))).toBeLessThanOrEqual(64);
  });
});

test('more letters are fetched only for a name that needs them', async ({ player, page }) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  await player.open();
  await player.pressEach('bricks', 'level-1', 'pause');
  await player.sees('pause');
  expect(fonts).toHaveLength(1);
  await player.drop('Łódź.json', JSON.stringify({ name: 'Łódź', levels: [{ grid: ['1'] }] }));
  await expect.poll(() => fonts[1]).toContain('latin-ext');
});

test('an old browser is told what it needs, though the game never runs', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/Safari.*16\.4.*Chrome.*111.*Firefox 115/);
  await expect(page.getByRole('progressbar')).toBeHidden();
});
