import { afterEach, expect, it, vi } from 'vitest';

const serve = vi.hoisted(() => vi.fn());
vi.mock('../../src/cli/serve.ts', async (original) => ({ ...(await original()), serve }));

const { argv } = process;
afterEach(() => {
  process.argv = argv;
  vi.resetModules();
});

it.each([
  [[], { host: '127.0.0.1' }],
  [['--host', '--port', '80'], { host: true, port: 80 }],
  [['--https'], { host: true, https: true }],
  [['--host', '127.0.0.1', '--https'], { host: '127.0.0.1', https: true }],
])('inkhop %j serves with %j', async (flags, options) => {
  process.argv = ['node', 'inkhop', ...flags];
  await import('../../src/cli.ts');
  expect(serve).toHaveBeenLastCalledWith(options);
});
