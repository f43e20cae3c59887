import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { PLAYER_NAMES, type PlayerName, type Run } from './players.ts';

const WORKER = fileURLToPath(new URL('worker.ts', import.meta.url));

async function playInWorker(seeds: readonly number[]): Promise<Run[][]> {
  const parameters = [...process.execArgv, WORKER, ...seeds.map(String)];
  const { stdout } = await promisify(execFile)(process.execPath, parameters, { maxBuffer: Infinity });
  return JSON.parse(stdout) as Run[][];
}

/** Each player's runs, in the order of `seeds`. */
export async function playOnAllCores(seeds: readonly number[]): Promise<Record<PlayerName, Run[]>> {
  const size = Math.ceil(seeds.length / availableParallelism());
  const shares = Array.from({ length: Math.ceil(seeds.length / size) }, (_, index) =>
    seeds.slice(index * size, (index + 1) * size),
  );
  const bySeed = (await Promise.all(shares.map(playInWorker))).flat();
  const byPlayer = PLAYER_NAMES.map((name, index) => [name, bySeed.flatMap((runs) => runs[index] ?? [])]);
  return Object.fromEntries(byPlayer) as Record<PlayerName, Run[]>;
}
