import { readdirSync, readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { beforeAll, describe, expect, it } from 'vitest';
import { inEnglish } from '../../../src/engine/sim/problem.ts';
import { BOTH_BOOKS } from '../../../src/entities/bricks/levels/campaign.ts';
import { levelWords } from '../../../src/ui/modes/bricks/level-words.ts';
import { wordProblem } from '../../../src/ui/text/explain.ts';
import { findMessageCalls } from './message-calls.ts';

const FOLDER = 'assets/text/en';
const FILES = readdirSync(FOLDER);
const read = (file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'));

/** A compiled argument is `[name, type?, branches or style?]`. Types 1 to 3 have branches. */
function placeholdersOf(compiled) {
  if (!Array.isArray(compiled)) return [];
  return compiled
    .filter(Array.isArray)
    .flatMap(([name, type, branches]) => [
      name,
      ...(type <= 3 ? Object.values(branches).flatMap(placeholdersOf) : []),
    ]);
}

it.each(FILES)('%s is valid ICU MessageFormat', (file) => {
  for (const [id, message] of Object.entries(read(file))) expect(() => compile(message), id).not.toThrow();
});

describe('the source', () => {
  let calls;
  beforeAll(() => (calls = findMessageCalls()), 120_000);

  describe.each(FILES.filter((file) => file !== 'page.json'))('and %s', (file) => {
    const messages = read(file);
    const ownCalls = () => calls.filter(({ known }) => known.join() === Object.keys(messages).sort().join());

    it('have the same messages', () => {
      const asked = new Set(ownCalls().flatMap(({ ids }) => ids));
      expect([...asked].sort()).toEqual(Object.keys(messages).sort());
    });

    it('agree on placeholders', () => {
      const unfilled = ownCalls().flatMap(({ place, ids, values }) =>
        ids
          .flatMap((id) => placeholdersOf(compile(messages[id] ?? '')))
          .filter((name) => !values.includes(name))
          .map((name) => `${place} gives no {${name}}`),
      );
      expect(unfilled).toEqual([]);
    });
  });
});

it('has the same messages in page.json as index.html', () => {
  const asked = readFileSync('index.html', 'utf8').match(/(?<=\{\{).+?(?=\}\})/g);
  expect(asked.sort()).toEqual(Object.keys(read('page.json')).sort());
});

it.each(FILES.filter((file) => file.endsWith('problems.json')))(
  'words %s alike in Node and the page',
  (file) => {
    const written = read(file);
    for (const [id, message] of Object.entries(written)) {
      const compiled = { [id]: compile(message) };
      const values = Object.fromEntries(placeholdersOf(compiled[id]).map((name) => [name, `$& {${name}}`]));
      const onPage = wordProblem({ catalogue: compiled, id, values });
      expect(inEnglish({ catalogue: written, id, values })).toBe(onPage);
      expect(inEnglish({ catalogue: compiled, id, values })).toBe(onPage);
    }
  },
);

describe("the campaign's words", () => {
  it('are those of its level file, and no more', () => {
    expect(BOTH_BOOKS.map(levelWords)).toEqual(BOTH_BOOKS.map(({ name, hint }) => ({ name, hint })));
    expect(Object.keys(read('campaign.json'))).toHaveLength(2 * BOTH_BOOKS.length);
  });

  it("don't replace those of a player's level with the same name", () => {
    const own = { ...BOTH_BOOKS[0], hint: 'Mine' };
    expect(levelWords(own)).toEqual({ name: own.name, hint: 'Mine' });
  });
});
