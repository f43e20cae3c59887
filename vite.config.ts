import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the same build run from a sub-path or an iframe.
  base: './',
  build: { chunkSizeWarningLimit: 1200, modulePreload: { polyfill: false } },
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    // Its modules import each other without file endings, which plain Node refuses.
    server: { deps: { inline: ['roughjs'] } },
  },
});
