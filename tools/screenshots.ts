// Retakes the README's picture from the built game: `npm run build && npm run screenshots`.
import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { CHROMIUM } from './chromium.ts';

/** Each is a run at a tick that shows the mode well. */
const SHOTS = [
  { query: '&mode=arcade&seed=14&bot', tick: 2772 },
  { query: '&mode=breakthrough&rules=2&seed=4&level=8&bot', tick: 1651 },
  { query: '&mode=bricks&seed=1&level=6&bot', tick: 1500 },
  { query: '&mode=classic&seed=7&bot', tick: 2180 },
  { query: '&mode=duel&seed=5', tick: 90 },
];
const PAGE = { width: 360, height: 640 };

/** Runs in the page, and hands its frames to `playFrame`, so that a shot does not depend on this machine's speed. */
const TAKE_OVER_FRAMES = `
  let waiting = [], now = 0;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.playFrame = () => waiting.splice(0).forEach((frame) => frame(now += 32));`;

async function shoot(page: Page, address: string, tick: number): Promise<string> {
  await page.goto(address);
  await page.waitForFunction('window.inkhop', null, { polling: 50 });
  return page.evaluate(`{
    for (let i = 0; i < 20 || (inkhop.snapshot().tick < ${tick} && inkhop.screen() !== 'game-over'); i++) playFrame();
    document.querySelector('canvas').toDataURL();
  }`);
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage({ viewport: PAGE });
await page.addInitScript(TAKE_OVER_FRAMES);
const pictures = [];
for (const { query, tick } of SHOTS) {
  pictures.push(await shoot(page, `${server.resolvedUrls?.local[0] ?? ''}?debug=quiet${query}`, tick));
}

const strip = await browser.newPage({
  viewport: { width: SHOTS.length * (PAGE.width + 12) + 12, height: PAGE.height + 24 },
});
const images = pictures.map((picture) => `<img src="${picture}">`).join('');
await strip.setContent(`<body style="margin: 12px; display: flex; gap: 12px; background: #8a5f3c">${images}`);
await strip.screenshot({ path: 'docs/screenshot.jpg', quality: 88 });
await browser.close();
await server.close();
