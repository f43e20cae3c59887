import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { checkServerIdentity } from 'node:tls';
import { expect, it, onTestFinished, vi } from 'vitest';
import { serve } from '../../src/cli/serve.ts';

/** Serves a site of one page on the loopback address, and returns the address that is printed. */
async function start(options) {
  const site = mkdtempSync(join(tmpdir(), 'inkhop-'));
  writeFileSync(join(site, 'index.html'), 'The game');
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const server = await serve({ host: '127.0.0.1', port: 0, ...options }, site);
  onTestFinished(() => {
    server.close();
    log.mockRestore();
    rmSync(site, { recursive: true });
  });
  return /http\S+/.exec(log.mock.calls[0][0])[0];
}

it('serves over HTTP, to sandboxed frames too', async () => {
  const address = await start({});
  const response = await fetch(address);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await response.text()).toBe('The game');
  expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
});

it.each(['127.0.0.1', 'localhost'])('serves over HTTPS with a certificate for %s', async (host) => {
  const [response] = await once(
    get(await start({ https: true, host }), { rejectUnauthorized: false }),
    'response',
  );
  const certificate = response.socket.getPeerCertificate();
  expect(checkServerIdentity(host, certificate)).toBeUndefined();
  expect(await text(response)).toBe('The game');
});

it('says how to build a game that is not built', async () => {
  await expect(serve({ host: '127.0.0.1' }, 'no-such-folder')).rejects.toThrow('npm run build');
});

it.each([
  ['bytes=4-', 206, 'game'],
  ['bytes=4-5', 206, 'ga'],
  ['bytes=99-', 416, ''],
  ...['bytes=5-3', 'bytes=-4', 'bytes=0-0', 'bytes=1-99999999999999999999', 'bytes=1-2,4-5', 'lines=x'].map(
    (range) => [range, 200, 'The game'],
  ),
])('answers the range %s with %i', async (range, status, body) => {
  const response = await fetch(await start({}), { headers: { range } });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

it.each([
  'GET /%',
  'GET /%00',
  'GET /index.html/x',
  `GET /${'a'.repeat(5000)}`,
  'GET //[',
  'OPTIONS *',
  'GET',
  '\0',
])('serves on after malformed request %#', async (line) => {
  const address = new URL(await start({}));
  const socket = connect(Number(address.port), address.hostname);
  socket.write(`${line} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 40[04] /);
  expect(await (await fetch(address)).text()).toBe('The game');
});
