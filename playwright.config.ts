import { defineConfig } from '@playwright/test';
import { LIGHT_CHROMIUM } from './tools/chromium.ts';

const PORT = Number(process.env.INKHOP_TEST_PORT ?? 4601);

export default defineConfig({
  testDir: 'test/browser',
  // A page spends part of its time waiting for frames, so two cores serve three.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  forbidOnly: true,
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 960, height: 640 },
    actionTimeout: 45_000,
    // offline.spec.ts lets it in; elsewhere its downloads would only take time.
    serviceWorkers: 'block',
    launchOptions: LIGHT_CHROMIUM,
  },
  webServer: { command: `node lib/src/cli.js --port ${PORT}`, port: PORT },
});
