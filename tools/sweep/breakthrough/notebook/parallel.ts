import { onAllCores } from '../../on-all-cores.ts';
import { PLAYER_NAMES, type PlayerName, type Run } from './players.ts';

/** Each player's runs, in the order of `seeds`. */
export async function playOnAllCores(seeds: readonly number[]): Promise<Record<PlayerName, Run[]>> {
  const bySeed = await onAllCores<Run[]>(new URL('worker.ts', import.meta.url), seeds);
  const byPlayer = PLAYER_NAMES.map((name, index) => [name, bySeed.flatMap((runs) => runs[index] ?? [])]);
  return Object.fromEntries(byPlayer) as Record<PlayerName, Run[]>;
}
