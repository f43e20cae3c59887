import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';

const LEVELS = 'test/fixtures/levels-v1.json';

it.each([
  [['levels', '--list', LEVELS, LEVELS, LEVELS], 0, /^$/],
  [['levels', LEVELS, LEVELS, 'no-such-file'], 1, /^no-such-file: error: .*\n$/],
  [['verify', 'test/fixtures/replays/classic-v1.inkhop'], 0, /^$/],
])(
  'ends %j with its own status when nobody reads its output',
  { timeout: 60_000 },
  async (words, status, errors) => {
    const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli.ts', ...words]);
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(stderr).toMatch(errors);
    expect(code).toBe(status);
  },
);
