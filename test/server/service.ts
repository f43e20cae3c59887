// The real service on a port of its own, with a clock that a test moves, and replays verified on this thread.
import { expect, onTestFinished } from 'vitest';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { Database } from '../../src/server/database/database.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { createService } from '../../src/server/service.ts';
import { runTask } from '../../src/server/verifying/checks.ts';
import { Turns } from '../../src/server/verifying/turns.ts';
import { verifierOver } from '../../src/server/verifying/verifier.ts';
import { Caller } from '../../tools/host/caller.ts';
import { botRun } from '../../tools/host/replays.ts';
import { scratchPlace } from '../../tools/host/scratch.ts';

export const [MINUTE, DAY] = [60_000, 86_400_000];
/** A Wednesday, in the host's time zone. */
const START = new Date(2026, 11, 30, 12).getTime();

export async function newPlace() {
  const place = await scratchPlace();
  onTestFinished(() => place.remove());
  return place;
}

export async function startService({ limits: changes = {}, place = undefined, config = {} } = {}) {
  place ??= await newPlace();
  const limits = { ...LIMITS, ...changes };
  const database = await Database.open(place);
  const turns = new Turns(limits.verifying);
  const clock = { now: START };
  let seed = 100;
  const context = {
    database,
    limits,
    now: () => clock.now,
    newSeed: () => ++seed,
    verify: verifierOver((task) => runTask(turns, task)),
  };
  const app = await createService(context, {
    files: (_, reply) => reply.end('the game'),
    config,
    trustProxy: 'loopback',
  });
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const stop = async () => {
    await app.close();
    await database.close();
  };
  onTestFinished(stop);
  const join = async (name) => {
    const player = new Caller(origin);
    await player.call('setName', { name });
    return player;
  };
  return { origin, place, database, clock, stop, join, stranger: () => new Caller(origin) };
}

/** A short climb. More `ticks` score more. */
export const climb = (ticks = 200, spec = {}) =>
  botRun({ mode: 'classic', rules: 1, seed: 1, ...spec }, ticks);

export const post = (player, replay) => player.call('sendRun', { replay: writeReplay(replay) });

export const rows = (entries) => entries.map(({ place, name, score }) => [place, name, score]);

export async function expectFailure(request, status, cause, words = /\w/) {
  const response = await request;
  expect([response.status, await response.json()]).toEqual([
    status,
    { cause, error: expect.stringMatching(words) },
  ]);
  return response;
}
