import { expect, PHONE, test } from './player.ts';

/** Runs in the page. `sizesHeld()` then lists the textures that are not deleted, and the canvases not collected. */
function watchSizes() {
  const textures = new Map();
  const canvases = new Set();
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
  after(Document, 'createElement', (_, [tag], made) => tag === 'canvas' && canvases.add(new WeakRef(made)));
  // Filling this many pixels in software would take most of the test's time.
  WebGL2RenderingContext.prototype.drawElements = () => undefined;
  window.sizesHeld = () => ({
    textures: [...textures.values()],
    canvases: [...canvases]
      .flatMap((ref) => ref.deref() ?? [])
      .map(({ width, height }) => ({ width, height })),
  });
}

const megabytes = (sizes) => sizes.reduce((sum, { width, height }) => sum + (4 * width * height) / 1e6, 0);

test.describe('a 3× phone', () => {
  test.use({
    ...PHONE,
    viewport: { width: 390, height: 750 },
    deviceScaleFactor: 3,
    reducedMotion: 'reduce',
    paintsAhead: true,
  });

  test('holds under 100 MB of pictures after every mode, and fetches more letters only for a name', async ({
    player,
    page,
  }) => {
    const fonts = [];
    page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
    await page.addInitScript(watchSizes);
    await player.open();
    await player.pressEach('bricks', 'level-1', 'pause', 'home', 'back');
    for (const mode of ['play', 'classic']) await player.pressEach(mode, 'pause', 'home');
    await player.pressEach('duel', 'friend', 'pause', 'home');
    await player.pressEach('breakthrough', 'pause');
    await player.sees('pause');
    await page.requestGC();
    const { textures, canvases } = await page.evaluate(() => sizesHeld());
    console.log(
      `Textures: ${megabytes(textures).toFixed(0)} MB, canvases: ${megabytes(canvases).toFixed(0)} MB`,
    );
    expect(megabytes([...textures, ...canvases])).toBeLessThan(100);

    expect(fonts).toHaveLength(1);
    await player.drop('Łódź.json', JSON.stringify({ name: 'Łódź', levels: [{ grid: ['1'] }] }));
    await expect.poll(() => fonts[1]).toContain('latin-ext');
  });
});

test('an old browser is told what it needs, though the game never runs', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/Safari.*16\.4.*Chrome.*111.*Firefox 115/);
  await expect(page.getByRole('status')).toBeHidden();
});
