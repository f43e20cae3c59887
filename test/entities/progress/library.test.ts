import { describe, expect, it } from 'vitest';
import {
  levelsOf,
  LIBRARY_FORMAT,
  shelve,
  withoutSet,
  withSet,
} from '../../../src/entities/progress/library.ts';
import version1 from '../../fixtures/library-v1.json';
import version2 from '../../fixtures/library-v2.json';

const names = (library) => library.sets.map(({ name }) => name);

describe('the library', () => {
  it('opens version 1 whole', () => {
    const library = LIBRARY_FORMAT.read(version1);
    expect(library).toEqual(version1);
    expect(levelsOf(library.sets[0])).toMatchObject([
      { name: 'Café', columns: 3, bricks: [{ health: 2 }, { kind: 'solid' }] },
    ]);
  });

  it('becomes version 2 with its first new entry, and opens that whole', () => {
    const library = withSet(LIBRARY_FORMAT.read(version1), version2.sets[0]);
    expect([library, LIBRARY_FORMAT.read(version2)]).toEqual([version2, version2]);
  });

  it('shelves a file once, however often it is opened, newest first', () => {
    const [one, two] = [shelve('{"grid":["1"]}', 'one', 1), shelve('{"grid":["2"]}', 'two', 1)];
    const library = [one, two, shelve('{"grid":["1"]}', 'one again', 1)].reduce(
      withSet,
      LIBRARY_FORMAT.empty,
    );
    expect(names(library)).toEqual(['one again', 'two']);
    expect(names(withoutSet(library, one.id))).toEqual(['two']);
  });
});
