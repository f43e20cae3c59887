import assert from 'node:assert/strict';
import { createContext, runInContext } from 'node:vm';
import { readReplay } from '../../src/engine/replay/replay-text.ts';
import { Random } from '../../src/engine/sim/random.ts';
import { levelFromLink } from '../../src/entities/bricks/levels/level-link.ts';
import { readLevelSet } from '../../src/entities/bricks/levels/read-level-set.ts';
import { readBackup } from '../../src/entities/progress/backup/backup-file.ts';
import { PART_NAMES, PARTS } from '../../src/entities/progress/backup/profile.ts';
import { badBackup, badLevelFile, badLevelLink, badReplay, badStore } from './inputs.ts';
import { unlessRefused, useLevels, useReplay, useStores } from './uses.ts';

/** Many times the slowest case. */
const HANG_MS = 30_000;

/** Makes one input, and tells whether the reader accepted it. */
export type Target = (random: Random) => boolean;

export const target =
  <Value>(
    make: (random: Random) => string,
    read: (text: string) => Value,
    use: (value: Value) => void,
  ): Target =>
  (random) => {
    const text = make(random);
    const value = unlessRefused(() => read(text));
    if (value !== undefined) use(value);
    assert.deepEqual(Object.keys(Object.prototype), [], 'Object.prototype has changed.');
    return value !== undefined;
  };

const storeTargets = PART_NAMES.map((name): [string, Target] => [
  PARTS[name].key,
  target(
    (random) => badStore(random, name),
    (text) => ({ [name]: PARTS[name].read(JSON.parse(text)) }),
    useStores,
  ),
]);

export const TARGETS: Readonly<Record<string, Target>> = {
  'level file': target(badLevelFile, (text) => readLevelSet(text).levels, useLevels),
  'level link': target(badLevelLink, (text) => [levelFromLink(text)], useLevels),
  replay: target(badReplay, readReplay, useReplay),
  backup: target(badBackup, (text) => readBackup(text).stores, useStores),
  ...Object.fromEntries(storeTargets),
};

/** Tries the inputs of `count` seeds. A seed gives the same input every time. */
export function fuzz(attempt: Target, firstSeed: number, count: number, hangMs = HANG_MS) {
  const result = { accepted: 0, slowestMs: 0, faults: [] as string[] };
  // Only a script's time limit can stop a loop that never yields.
  const context = createContext({ attempt });
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const start = performance.now();
    try {
      context.random = new Random(seed);
      if (runInContext('attempt(random)', context, { timeout: hangMs })) result.accepted++;
    } catch (error) {
      result.faults.push(`seed ${seed}: ${String(error).split('\n')[0]}`);
    }
    result.slowestMs = Math.max(result.slowestMs, performance.now() - start);
  }
  return result;
}
