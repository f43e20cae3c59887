import { readFileSync } from 'node:fs';
import { writeReplay } from '../../../src/engine/replay/replay-text.ts';
import type { RunSpec } from '../../../src/engine/replay/replay.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { Caller } from '../caller.ts';
import type { HostProcess } from '../process.ts';
import { botRun } from '../replays.ts';
import { memoryRow, withHost, type Row } from './rows.ts';

const RUN_TICKS = secondsToTicks(180);
const GOAL = 5;
/** The compiler takes some thirty runs of a mode to settle, and its time is the process's too. */
const [WARM_UP, SENDS] = [30, 20];

/** Bricks' whole first book is one game, so it lasts long enough. */
const MODES = [
  { mode: 'arcade', rules: 2 },
  { mode: 'breakthrough', rules: 2 },
  { mode: 'bricks', rules: 2 },
  { mode: 'classic', rules: 1 },
];

/** The skilled bot's first three minutes, on the first seed on which it lasts that long. */
export function threeMinutesOf(rules: Omit<RunSpec, 'seed'>, seed = 1): string {
  const run = botRun({ ...rules, seed }, RUN_TICKS, 'skilled');
  return run.recording?.ticks === RUN_TICKS ? writeReplay(run) : threeMinutesOf(rules, seed + 1);
}

/** Of all its threads. Linux only, which counts in hundredths. */
function cpuSeconds({ child }: HostProcess): number {
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** Runs verified for each second of CPU, with `replays` sent in turn. */
async function rateOf(host: HostProcess, replays: readonly string[], rounds: number): Promise<number> {
  const start = cpuSeconds(host);
  for (let round = 0; round < rounds; round++)
    for (const replay of replays) await new Caller(host.origin).call('sendRun', { replay });
  return (rounds * replays.length) / (cpuSeconds(host) - start);
}

/** A server gets every mode's runs, so the goal is for their mix. */
export const benchVerifying = (): Promise<Row[]> =>
  withHost(async (host) => {
    const replays = MODES.map((rules) => threeMinutesOf(rules));
    await rateOf(host, replays, WARM_UP);
    const mixed = await rateOf(host, replays, SENDS);
    const rows: Row[] = [
      {
        figure: 'Three-minute runs a second a core, the four modes in turn',
        value: mixed.toFixed(1),
        goal: { text: `at least ${GOAL}`, isMet: mixed >= GOAL },
      },
    ];
    for (const [index, replay] of replays.entries())
      rows.push({
        figure: `Only ${MODES[index]?.mode} (${(replay.length / 1000).toFixed(1)} kB)`,
        value: (await rateOf(host, [replay], SENDS)).toFixed(1),
      });
    return [...rows, memoryRow('verifying', host)];
  });
