import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { isIP, isIPv6, type AddressInfo, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError } from 'commander';
import getPort from 'get-port';
import sirv from 'sirv';
import { ignoreOddRange } from './ranges.ts';

/** Browsers keep records by address, so the game returns to the same port whenever it can. */
const USUAL_PORT = 4600;
const EVERY_ADDRESS = '0.0.0.0';
/** As seen from lib/src/cli/, where this file runs. */
const SITE = fileURLToPath(new URL('../../../dist/', import.meta.url));

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

export interface ServeOptions {
  readonly port?: number;
  /** True for every address. */
  readonly host: string | true;
  readonly https?: true;
}

export async function serve(options: ServeOptions, site = SITE): Promise<Server> {
  const answer = siteFiles(site);
  const { host, port, addresses } = await placeOf(options);
  const server = options.https ? createSecureServer(await certify(addresses), answer) : createServer(answer);
  await once(server.listen(port, host), 'listening');
  announce(server, addresses, options.https ? 'https' : 'http');
  if (options.https) console.log('The certificate is self-signed: the browser will warn, and let you go on.');
  return server;
}

export function siteFiles(site = SITE): RequestListener {
  if (!existsSync(join(site, 'index.html')))
    throw new Error('The game is not built. Run `npm run build` first.');
  const files = sirv(site, {
    dev: true,
    etag: true,
    // A sandboxed frame has no origin, so even the game's own scripts are foreign to it.
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  return (request, response) => {
    ignoreOddRange(request);
    files(request, response);
  };
}

/** Where to listen, and the addresses that reach it. */
export async function placeOf(options: ServeOptions) {
  const host = options.host === true ? EVERY_ADDRESS : options.host;
  const port = options.port ?? (await getPort({ port: USUAL_PORT, host }));
  return { host, port, addresses: host === EVERY_ADDRESS ? ownAddresses() : [host] };
}

export function announce(server: Server, addresses: readonly string[], scheme: 'http' | 'https'): void {
  const { port } = server.address() as AddressInfo;
  for (const address of addresses)
    console.log(`Inkhop is at ${scheme}://${isIPv6(address) ? `[${address}]` : address}:${port}/`);
}

/** A new certificate for each start, so that no key is left on the disk. */
async function certify(addresses: readonly string[]): Promise<{ key: string; cert: string }> {
  const { generate } = await import('selfsigned');
  const altNames = addresses.map((address) =>
    isIP(address) ? ({ type: 7, ip: address } as const) : ({ type: 2, value: address } as const),
  );
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Inkhop' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'subjectAltName', altNames },
      { name: 'extKeyUsage', serverAuth: true },
    ],
  });
  return { key, cert };
}

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
