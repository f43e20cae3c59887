import { describe, expect, it } from 'vitest';
import { Store } from '../../../src/engine/host/store.ts';
import { SAVE_FORMAT, topScores, withScore } from '../../../src/entities/progress/save.ts';

function fakeStorage(text = null) {
  return {
    text,
    isFull: false,
    getItem() {
      return this.text;
    },
    setItem(_key, value) {
      if (this.isFull) throw new Error('Quota exceeded');
      this.text = value;
    },
  };
}

const open = (storage) => new Store(SAVE_FORMAT, () => storage);
const add = (store, score) =>
  store.update((save) => withScore(save, 'classic', { score, seed: 1, at: score }));
const scores = (store) => topScores(store.value, 'classic').map(({ score }) => score);

describe('a store', () => {
  it("keeps two tabs' changes", () => {
    const storage = fakeStorage();
    const [first, second] = [open(storage), open(storage)];
    add(first, 10);
    add(second, 20);
    expect(scores(open(storage))).toEqual([20, 10]);
  });

  it('works in memory where storage is blocked', () => {
    const store = new Store(SAVE_FORMAT, () => {
      throw new Error('Denied');
    });
    add(store, 10);
    expect([store.problem, scores(store)]).toEqual(['blocked', [10]]);
  });

  it('catches up once full storage has room again', () => {
    const storage = Object.assign(fakeStorage(), { isFull: true });
    const store = open(storage);
    add(store, 10);
    expect([store.problem, scores(store)]).toEqual(['full', [10]]);
    storage.isFull = false;
    add(store, 20);
    expect([store.problem, scores(open(storage))]).toEqual([undefined, [20, 10]]);
  });

  it.each([
    ['damaged', ''],
    ['damaged', '{"version":1,"mu'],
    ['damaged', 'null'],
    ['damaged', '{"version":1,"muted":false,"scores":{"classic":[{"score":"many"}]}}'],
    ['newer', '{"version":99}'],
  ])('reports as %s, and never overwrites, %j', (problem, text) => {
    const storage = fakeStorage(text);
    const store = open(storage);
    add(store, 10);
    expect([store.problem, scores(store), storage.text]).toEqual([problem, [10], text]);
  });
});
