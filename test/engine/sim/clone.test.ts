import { describe, expect, it } from 'vitest';
import { cloneState, deepFreeze } from '../../../src/engine/sim/clone.ts';

class Counter {
  count = 0;
  add() {
    this.count++;
  }
}

describe('cloneState', () => {
  it('keeps classes, and leaves the original alone', () => {
    const original = { counters: [new Counter()], nothing: null };
    const copy = cloneState(original);
    expect(copy).toStrictEqual(original);
    copy.counters[0].add();
    expect([original.counters[0].count, copy.counters[0].count]).toEqual([0, 1]);
  });

  it('copies a shared object once, through arrays, sets, maps and cycles', () => {
    const shared = new Counter();
    const original = { list: [shared], set: new Set([shared]), map: new Map([[shared, shared]]) };
    original.self = original;
    const copy = cloneState(original);
    const [twin] = copy.list;
    expect(twin).not.toBe(shared);
    expect(copy.set.has(twin)).toBe(true);
    expect(copy.map.get(twin)).toBe(twin);
    expect(copy.self).toBe(copy);
  });

  it('shares what is frozen', () => {
    const rules = deepFreeze({ speed: 5 });
    expect(cloneState({ rules }).rules).toBe(rules);
  });
});

it('deepFreeze reaches all the way down', () => {
  const rules = deepFreeze({ rows: [{ speed: 5 }] });
  expect(() => (rules.rows[0].speed = 6)).toThrow(TypeError);
  expect(() => rules.rows.push({ speed: 6 })).toThrow(TypeError);
});
