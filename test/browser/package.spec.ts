import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Caller } from '../../tools/host/caller.ts';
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
  test(`installed from ${name}, npx inkhop serves a game that plays, and hosts one @slow`, async ({
    player,
  }) => {
    test.setTimeout(400_000);
    const folder = mkdtempSync(join(tmpdir(), 'inkhop-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', source(folder));
    expect(run(folder, 'node', '--input-type=module', '-e', USE_THE_LIBRARIES)).toBe('3\n');

    const servers = [[], ['host']].map((words) =>
      spawn('npx', ['inkhop', ...words, '--port', '0'], { cwd: folder, detached: true }),
    );
    try {
      const [files, host] = await Promise.all(
        servers.map(async ({ stdout }) => /http:\/\/[^/]+/.exec((await once(stdout, 'data'))[0])[0]),
      );
      await player.visit(`${files}/?debug=quiet`);
      await player.press('play');
      await player.until((game) => game.score > 0);

      await player.visit(`${host}/?debug=quiet`);
      await player.press('together');
      await player.sees('welcome');
      const caller = new Caller(host);
      const replay = readFileSync('test/fixtures/replays/classic-v1.inkhop', 'utf8');
      expect((await caller.call('sendRun', { replay })).place).toBe(1);
      expect(
        (await caller.send('linkPicture', await caller.call('makeLink', { fragment: replay }))).status,
      ).toBe(200);
    } finally {
      for (const { pid } of servers) process.kill(-pid, 'SIGKILL');
      rmSync(folder, { recursive: true });
    }
  });
}

test('the command fails with one clear line', ({ baseURL }) => {
  for (const [flags, cause] of [
    [['--port', 'eighty'], /whole number/],
    [['--port', new URL(baseURL).port], /already in use/],
    [['--colour'], /unknown option/],
    [['host', '--database', 'mysql://db'], /postgres:\/\//],
    [['host', 'backup', 'copy.db', '--data', 'nowhere'], /no database in nowhere/],
  ]) {
    const { status, stderr } = spawnSync('node', ['lib/src/cli.js', ...flags], { encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
  }
});
