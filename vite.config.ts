import { readdirSync, readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { PALETTE } from './assets/art/palette.ts';
import page from './assets/text/en/page.json' with { type: 'json' };
import { trimBabylon } from './tools/build/babylon.ts';
import { boot } from './tools/build/boot.ts';
import { chunkGroups } from './tools/build/chunks.ts';
import { unhintedFont } from './tools/build/unhinted-font.ts';
import { KEPT_CACHE } from './src/engine/host/kept-file.ts';
import { compileMessages } from './tools/compile-messages.ts';
import { languagePacks } from './tools/languages/packs.ts';
import { plainExports } from './tools/plain-exports.ts';
import { wordPage } from './tools/word-page.ts';

const webApp = VitePWA({
  // src/ui/shell/offline.ts registers the worker, and decides when a new one takes over.
  injectRegister: false,
  manifest: {
    name: page.title,
    short_name: page.title,
    description: page.description,
    categories: ['games'],
    theme_color: PALETTE.paper,
    background_color: PALETTE.paper,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  // The browser keeps an installed app's icons itself.
  includeManifestIcons: false,
  workbox: {
    // The page keeps the player's own language: see src/engine/host/kept-file.ts.
    globPatterns: ['index.html', 'assets/**', 'languages/names.json'],
    // The first visit too can then load a mode after the connection has gone.
    clientsClaim: true,
    // It would also delete the cache of a copy of the game in a folder below this one.
    cleanupOutdatedCaches: false,
    inlineWorkboxRuntime: true,
    // Answer for the game's page with any query, and for no other page of the host.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    // A host edits it after the build, so it can't be stored with the rest.
    runtimeCaching: [
      {
        urlPattern: /\/inkhop\.config\.json$/,
        handler: 'NetworkFirst',
        options: { cacheName: KEPT_CACHE, networkTimeoutSeconds: 1.5 },
      },
    ],
  },
});

/** The tests that mock a module or stand in for a global. The rest share their modules, which then load once. */
const MOCKING_TESTS = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name}`)
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /\bvi\.|support\/(page|canvas)\.ts/.test(readFileSync(path, 'utf8')));

export default defineConfig({
  // Relative addresses let the same build run from a sub-path or an iframe.
  base: './',
  publicDir: 'assets/app',
  plugins: [compileMessages, trimBabylon, unhintedFont, languagePacks, plainExports, wordPage, boot, webApp],
  build: {
    rolldownOptions: { output: { codeSplitting: chunkGroups() } },
    modulePreload: {
      polyfill: false,
      // These are running already, and Firefox reports an error when asked to preload them.
      resolveDependencies: (_, files) => files.filter((file) => !/\/(shell|babylon)-/.test(file)),
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'isolated', include: MOCKING_TESTS } },
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING_TESTS, isolate: false },
      },
    ],
    testTimeout: 120_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Its modules import each other without file endings, which plain Node refuses.
    server: { deps: { inline: ['roughjs'] } },
  },
});
