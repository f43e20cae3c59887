import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError } from 'commander';
import getPort from 'get-port';
import sirv from 'sirv';

/** Browsers keep records by address, so the game returns to the same port whenever it can. */
const USUAL_PORT = 4600;
const EVERY_ADDRESS = '0.0.0.0';
/** As seen from lib/src/cli/, where this file runs. */
const SITE = fileURLToPath(new URL('../../../dist/', import.meta.url));

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

export async function serve(options: { port?: number; host: string | true }): Promise<void> {
  if (!existsSync(`${SITE}index.html`)) throw new Error('The game is not built. Run `npm run build` first.');
  const host = options.host === true ? EVERY_ADDRESS : options.host;
  const server = createServer(sirv(SITE, { dev: true, etag: true }));
  server.listen(options.port ?? (await getPort({ port: USUAL_PORT, host })), host);
  await once(server, 'listening');

  const { port } = server.address() as AddressInfo;
  for (const address of host === EVERY_ADDRESS ? ownAddresses() : [host]) {
    console.log(`Inkhop is at http://${isIPv6(address) ? `[${address}]` : address}:${port}/`);
  }
}

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
