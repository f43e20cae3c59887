// Takes pictures of the built game at given ticks, whatever this machine's speed.
import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { LIGHT_CHROMIUM } from '../chromium.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Studio {
  readonly browser: Browser;
  /** A data URL for each of `ticks`, of the run that `query` starts. */
  film(query: string, ticks: readonly number[]): Promise<string[]>;
  /** Saves a picture of some HTML. */
  print(html: string, path: string): Promise<void>;
}

export const DESK = '#8a5f3c';
export const TICKS_PER_FRAME = 4;
const MOST_TICKS_PER_FRAME = 15;
const JPEG_QUALITY = 86;

/** Runs in the page, and hands its frames to `pictureAt`. Those that are not kept fill no pixels. */
const TAKE_OVER_FRAMES = `
  let waiting = [], now = 0;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.pictureAt = async (tick) => {
    const canvas = document.querySelector('canvas');
    const gl = canvas.getContext('webgl2');
    const play = (ticks) => {
      now += 8 * ticks;
      waiting.splice(0).forEach((frame) => frame(now));
    };
    gl.enable(gl.RASTERIZER_DISCARD);
    for (let frame = 0; inkhop.snapshot().tick < tick - ${TICKS_PER_FRAME} && inkhop.screen() !== 'game-over'; frame++) {
      play(tick - inkhop.snapshot().tick > 100 ? ${MOST_TICKS_PER_FRAME} : ${TICKS_PER_FRAME});
      // What loads on demand can arrive only between tasks.
      if (frame % 16 === 15) await new Promise((resolve) => setTimeout(resolve));
    }
    gl.disable(gl.RASTERIZER_DISCARD);
    play(${TICKS_PER_FRAME});
    return canvas.toDataURL();
  };`;

export async function inStudio(viewport: Size, work: (studio: Studio) => Promise<void>): Promise<void> {
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(LIGHT_CHROMIUM);

  async function film(query: string, ticks: readonly number[]): Promise<string[]> {
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    await page.addInitScript(TAKE_OVER_FRAMES);
    await page.goto(`${server.resolvedUrls?.local[0] ?? ''}?debug=quiet${query}`);
    await page.waitForFunction('window.inkhop', null, { polling: 50 });
    const pictures: string[] = [];
    for (const [index, tick] of [...ticks.entries()].sort(([, a], [, b]) => a - b))
      pictures[index] = await page.evaluate(`pictureAt(${tick})`);
    await page.close();
    return pictures;
  }

  async function print(html: string, path: string): Promise<void> {
    const page = await browser.newPage();
    await page.setContent(
      `<!doctype html><body style="margin: 0; width: max-content; background: ${DESK}">${html}`,
    );
    await page
      .locator('body')
      .screenshot({ path, quality: path.endsWith('.png') ? undefined : JPEG_QUALITY });
    await page.close();
  }

  try {
    await work({ browser, film, print });
  } finally {
    await browser.close();
    await server.close();
  }
}
