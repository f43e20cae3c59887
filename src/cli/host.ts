import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_SEED } from '../engine/sim/random.ts';
import { CONFIG_FILE } from '../entities/online/config-file.ts';
import { readSiteConfig, type SiteConfig } from '../entities/online/site-config.ts';
import { Database, type DatabasePlace } from '../server/database/database.ts';
import { LIMITS } from '../server/limits.ts';
import { createService } from '../server/service.ts';
import { startWorkers } from '../server/verifying/verifier.ts';
import { announce, placeOf, siteFiles, type ServeOptions } from './serve.ts';

export interface HostOptions extends ServeOptions, DatabasePlace {
  readonly trustProxy: string;
}

export async function host(options: HostOptions): Promise<void> {
  const site = { files: siteFiles(), config: await configIn(options.data), trustProxy: options.trustProxy };
  const { addresses, ...place } = await placeOf(options);
  const database = await Database.open(options);
  const workers = startWorkers(LIMITS.verifying);
  const newSeed = (): number => randomInt(MAX_SEED + 1);
  const service = await createService(
    { database, verify: workers.verify, limits: LIMITS, now: Date.now, newSeed },
    site,
  );
  const stop = async (): Promise<void> => {
    await service.close();
    await Promise.all([workers.stop(), database.close()]);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
  await service.listen(place);
  announce(service.server, addresses, 'http');
}

async function configIn(folder: string): Promise<SiteConfig> {
  const file = join(folder, CONFIG_FILE);
  // Unlike a plain read, the decoder drops a byte order mark.
  return existsSync(file) ? readSiteConfig(new TextDecoder().decode(await readFile(file))) : {};
}
