// Builds every measured page into one folder, and serves it as a static host would.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { build, type InlineConfig } from 'vite';

const PAGE = resolve('tools/bench/page');
const RIVALS = resolve('tools/bench/rivals');
const SCRIPTS = [
  `${PAGE}/inkhop-sprites.ts`,
  ...['phaser-empty', 'phaser-sprites', 'pixi-sprites', 'pixi-particles'].map(
    (name) => `${RIVALS}/${name}.ts`,
  ),
];
/** An isolated page's clock ticks in 5 µs rather than 100. */
const ISOLATION = new Map([
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
]);

/** `game/` is the game as shipped, and each script has its own name. */
export async function buildSite(folder: string): Promise<void> {
  if (!existsSync(`${RIVALS}/node_modules`)) execSync('npm ci --ignore-scripts', { cwd: RIVALS });
  const buildInto = (name: string, config: InlineConfig = {}) =>
    build({ logLevel: 'error', ...config, build: { outDir: join(folder, name), ...config.build } });

  await buildInto('game');
  await buildInto('probe', {
    configFile: false,
    build: {
      lib: { entry: `${PAGE}/probe.ts`, name: 'unused', formats: ['iife'], fileName: () => 'probe.js' },
    },
  });
  for (const input of SCRIPTS) {
    const name = basename(input, '.ts');
    const rolldownOptions = { input, output: { entryFileNames: 'main.js' } };
    await buildInto(name, { configFile: false, base: './', build: { rolldownOptions } });
    writeFileSync(
      join(folder, name, 'index.html'),
      '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">' +
        '<script type="module" src="main.js"></script><body style="margin: 0">',
    );
  }
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (/\.(html|js|css|svg|json)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}

export async function serveSite(folder: string, port: number): Promise<Server> {
  const files = sirv(folder, { gzip: true, setHeaders: (response) => response.setHeaders(ISOLATION) });
  const server = createServer(files).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
