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

const open = (storage, tabs = new EventTarget()) => new Store(SAVE_FORMAT, () => storage, tabs);
const announce = (tabs, key) => tabs.dispatchEvent(Object.assign(new Event('storage'), { key }));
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
    const store = new Store(
      SAVE_FORMAT,
      () => {
        throw new Error('Denied');
      },
      new EventTarget(),
    );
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

  it("hears another tab's write to its own key, and keeps its own unsaved changes", () => {
    const [storage, tabs] = [fakeStorage(), new EventTarget()];
    const store = open(storage, tabs);
    storage.isFull = true;
    add(store, 10);
    storage.isFull = false;
    add(open(storage), 20);
    const heard = [];
    store.changed.listen(() => heard.push(scores(store)));
    announce(tabs, 'inkhop.library');
    announce(tabs, 'inkhop.save');
    expect([heard, scores(open(storage)), store.problem]).toEqual([[[20, 10]], [20, 10], undefined]);
  });

  it('keeps what it has, and writes nothing, once a newer version has written', () => {
    const [storage, tabs] = [fakeStorage(), new EventTarget()];
    const store = open(storage, tabs);
    add(store, 10);
    storage.text = '{"version":99}';
    announce(tabs, 'inkhop.save');
    store.startAfresh(storage.text);
    expect([store.problem, scores(store), storage.text]).toEqual(['newer', [10], '{"version":99}']);
  });

  it("starts afresh with this visit's changes, over only the damage that the player has seen", () => {
    const storage = fakeStorage('{"vers');
    const store = open(storage);
    add(store, 10);
    store.startAfresh('other damage');
    expect([store.unreadable, storage.text]).toEqual(['{"vers', '{"vers']);
    store.startAfresh('{"vers');
    expect([store.problem, store.unreadable, scores(open(storage))]).toEqual([undefined, undefined, [10]]);
  });
});
