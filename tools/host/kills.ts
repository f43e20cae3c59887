// Kills a server that is taking runs, again and again, and then looks for each run that it acknowledged.
import { setTimeout } from 'node:timers/promises';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { Random } from '../../src/engine/sim/random.ts';
import type { DatabasePlace } from '../../src/server/database/database.ts';
import { Caller } from './caller.ts';
import { HostProcess } from './process.ts';
import { botRun } from './replays.ts';

const SENDERS = 8;
/** Short, so that much of the server's time goes to writing. */
const RUN_TICKS = 60;
const MOST_LOAD_MS = 400;

interface Sent {
  readonly key: string;
  readonly replay: string;
  id?: string;
}

/** `cut` counts the requests that a kill cut off. Each is sent again, and must then be one run. */
export async function killUnderLoad(place: DatabasePlace, kills: number) {
  const sent: Sent[] = [];
  const random = new Random(1);
  const send = async (origin: string, run: Sent) =>
    new Caller(origin, run.key).call('sendRun', { replay: run.replay });
  for (let kill = 0; kill < kills; kill++) {
    const host = await HostProcess.start(place);
    const sendOne = async (): Promise<void> => {
      const replay = writeReplay(botRun({ mode: 'classic', rules: 1, seed: sent.length }, RUN_TICKS));
      const run: Sent = { key: new Caller('').key, replay };
      sent.push(run);
      run.id = (await send(host.origin, run)).id;
    };
    await sendOne();
    const senders = Array.from({ length: SENDERS }, async () => {
      for (;;) await sendOne();
    });
    const ended = Promise.allSettled(senders);
    await setTimeout(random.between(0, MOST_LOAD_MS));
    await host.stop('SIGKILL');
    await ended;
  }

  const host = await HostProcess.start(place);
  try {
    const reader = new Caller(host.origin);
    let [acknowledged, lost] = [0, 0];
    for (const run of sent) {
      if (run.id === undefined) await send(host.origin, run);
      else {
        acknowledged++;
        const stored = await new Caller(host.origin, run.key)
          .call('run', { id: run.id })
          .catch(() => undefined);
        if (stored?.replay !== run.replay) lost++;
      }
    }
    const { count } = await reader.call('board', { board: 'classic-1' });
    return { acknowledged, cut: sent.length - acknowledged, lost, unranked: sent.length - count };
  } finally {
    await host.stop();
  }
}
