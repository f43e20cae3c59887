import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Shares `seeds` among copies of `worker`, which takes them as arguments and prints a JSON list with an item for each. */
export async function onAllCores<Result>(worker: URL, seeds: readonly number[]): Promise<Result[]> {
  const size = Math.ceil(seeds.length / availableParallelism());
  const shares = Array.from({ length: Math.ceil(seeds.length / size) }, async (_, index) => {
    const share = seeds.slice(index * size, (index + 1) * size).map(String);
    const parameters = [...process.execArgv, fileURLToPath(worker), ...share];
    const { stdout } = await promisify(execFile)(process.execPath, parameters, { maxBuffer: Infinity });
    return JSON.parse(stdout) as Result[];
  });
  return (await Promise.all(shares)).flat();
}
