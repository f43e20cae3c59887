import { expect, it } from 'vitest';
import { Turns } from '../../src/server/verifying/turns.ts';

function queue(limits) {
  let nowMs = 0;
  const turns = new Turns(limits, () => nowMs);
  function* work(ms) {
    for (let spent = 0; spent < ms; spent += 10) yield (nowMs += 10);
    return nowMs;
  }
  const run = (ms) => turns.run(work(ms)).catch(({ cause }) => cause);
  return { run, now: () => nowMs };
}

it('finishes a short job in its own time, behind any number that never end', async () => {
  const { run, now } = queue({ queue: 99, mostMs: 2000 });
  const endless = Array.from({ length: 20 }, () => run(Infinity));
  await run(500);
  const start = now();
  expect((await run(200)) - start).toBe(200);
  expect(new Set(await Promise.all(endless))).toEqual(new Set(['too-large']));
});

it('turns a new job away from a full queue, unless a long one can make room', async () => {
  const { run } = queue({ queue: 2, mostMs: 9000 });
  const [endless, medium] = [run(Infinity), run(1500)];
  expect(await run(10)).toBe('busy');
  await medium;
  const later = [run(10), run(10)];
  expect(await Promise.all([endless, ...later])).toEqual(['busy', expect.any(Number), expect.any(Number)]);
});
