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
const [WARM_UP, SENDS] = [6, 20];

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

export const benchVerifying = (): Promise<Row[]> =>
  withHost(async (host) => {
    const rows: Row[] = [];
    for (const rules of MODES) {
      const replay = threeMinutesOf(rules);
      const send = async (count: number): Promise<void> => {
        while (count-- > 0) await new Caller(host.origin).call('sendRun', { replay });
      };
      await send(WARM_UP);
      const start = cpuSeconds(host);
      await send(SENDS);
      const rate = SENDS / (cpuSeconds(host) - start);
      rows.push({
        figure: `Three-minute runs a second a core: ${rules.mode} (${(replay.length / 1000).toFixed(1)} kB)`,
        value: rate.toFixed(1),
        goal: { text: `at least ${GOAL}`, isMet: rate >= GOAL },
      });
    }
    return [...rows, memoryRow('verifying', host)];
  });
