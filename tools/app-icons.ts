// Renders the installed app's icons from assets/icon.svg: `npm run icons`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PALETTE } from '../assets/art/palette.ts';
import { CHROMIUM } from './chromium.ts';

/** `share` is how much of the side the hopper takes; `corner` is a radius, in percent. */
const ICONS = [
  { file: 'icon-192.png', size: 192, share: 0.8, corner: 22 },
  { file: 'icon-512.png', size: 512, share: 0.8, corner: 22 },
  // A launcher may cut away all but a circle of 80% of the side.
  { file: 'icon-maskable.png', size: 512, share: 0.61, corner: 0 },
  // iOS rounds the corners itself, and paints anything transparent black.
  { file: 'apple-touch-icon.png', size: 180, share: 0.78, corner: 0 },
];
const HOPPER = `data:image/svg+xml,${encodeURIComponent(readFileSync('assets/icon.svg', 'utf8'))}`;

function tile(share: number, corner: number): string {
  const [side, inset] = [100 * share, 50 * (1 - share)];
  const grid = [10, 30, 50, 70, 90].map((at) => `M${at} 0V100M0 ${at}H100`).join('');
  return `<svg viewBox="0 0 100 100" style="position: fixed; inset: 0; border-radius: ${corner}%">
    <rect width="100" height="100" fill="${PALETTE.paper}"/>
    <path d="${grid}" stroke="${PALETTE.grid}" stroke-width="1.2"/>
    <path d="M-10 62 110 44" stroke="${PALETTE.yellow}" stroke-width="${side * 0.48}"/>
    <image href="${HOPPER}" x="${inset}" y="${inset}" width="${side}" height="${side}"/>
  </svg>`;
}

const browser = await chromium.launch(CHROMIUM);
for (const { file, size, share, corner } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(tile(share, corner));
  await page.screenshot({ path: `assets/app/${file}`, omitBackground: true });
}
await browser.close();
