import { expect, test } from '@playwright/test';
import { build } from 'vite';

/** Edges are smoothed in different ways. The faintest shape is 7% of the picture. */
const MOST_ERROR = 0.025;

let script;

test.beforeAll(async () => {
  const lib = { entry: 'test/browser/pages/drawing.ts', name: 'unused', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  });
  script = output[0].code;
});

function withholdWebGl2() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes('webgl2') ? null : getContext.call(this, kind, options);
  };
}

for (const version of [2, 1]) {
  test(`WebGL ${version} draws sprites and panels as a canvas does, also after a lost context`, async ({
    page,
  }) => {
    const errorShare = () => page.evaluate(() => errorShare());
    if (version === 1) await page.evaluate(withholdWebGl2);
    await page.addScriptTag({ content: script });
    await expect.poll(errorShare).toBeLessThan(MOST_ERROR);
    await page.evaluate(() => loseAndRestore());
    await expect.poll(errorShare).toBeLessThan(MOST_ERROR);
  });
}
