import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './player.ts';

const run = (folder, command, ...parts) => execFileSync(command, parts, { cwd: folder, encoding: 'utf8' });

const USE_THE_LIBRARIES = `
  import { createBot, createGame } from 'inkhop/headless';
  import { cast, circle } from 'inkhop/collision';
  const game = createGame({ mode: 'classic', seed: 1 });
  const bot = createBot(game);
  while (game.snapshot().score < 1000) game.step(bot());
  console.log(String(cast(circle({ x: 0, y: 0 }, 1), { x: 9, y: 0 }, circle({ x: 5, y: 0 }, 1)).distance));`;

const SOURCES = {
  'npm pack': (folder) => {
    const listing = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(folder, listing.trim().split('\n').at(-1));
  },
  'a git URL': () => `git+${pathToFileURL('.')}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, npx inkhop serves a game that plays @slow`, async ({ player }) => {
    test.setTimeout(400_000);
    const folder = mkdtempSync(join(tmpdir(), 'inkhop-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', source(folder));
    expect(run(folder, 'node', '--input-type=module', '-e', USE_THE_LIBRARIES)).toBe('3\n');

    const server = spawn('npx', ['inkhop', '--port', '0'], { cwd: folder, detached: true });
    try {
      const [line] = await once(server.stdout, 'data');
      await player.visit(`${/http:\S+/.exec(line)[0]}?debug=quiet`);
      await player.press('play');
      await player.until((game) => game.score > 0);
    } finally {
      process.kill(-server.pid);
      rmSync(folder, { recursive: true });
    }
  });
}

test('the command fails with one clear line', ({ baseURL }) => {
  for (const [flags, cause] of [
    [['--port', 'eighty'], /whole number/],
    [['--port', new URL(baseURL).port], /already in use/],
    [['--colour'], /unknown option/],
  ]) {
    const { status, stderr } = spawnSync('node', ['lib/src/cli.js', ...flags], { encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
  }
});
