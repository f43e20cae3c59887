import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { writeLevelSet } from '../../../../src/entities/bricks/levels/write-level-set.ts';
import { anyLevel, fixture, lbreakoutLines } from './samples.ts';

const V1 = fixture('levels-v1.json');
const circle = { type: 'circle', centre: { x: 1, y: 3 }, radius: 0.5 };
const outline = (...corners) => ({ type: 'polygon', points: corners.map(([x, y]) => ({ x, y })) });
const bare = (fields) => JSON.stringify({ grid: ['1111'], ...fields });

describe('a native file', () => {
  it('of version 1 is read', () => {
    const { name, levels, warnings } = readLevelSet(V1);
    expect([name, levels.length, warnings]).toEqual(['Samples', 2, []]);
    expect(levels[0]).toEqual({
      ...{ name: 'Café', author: 'Inkhop', hint: 'Aim high', parSeconds: 45, columns: 4, rows: 2 },
      bricks: [
        { column: 0, row: 0, kind: 'normal', health: 7 },
        { column: 3, row: 0, kind: 'solid', health: 1 },
        { column: 1, row: 1, kind: 'normal', health: 2, effect: 'accelerate' },
        { column: 2, row: 1, kind: 'healing', health: 1, colour: 'pink', drop: 'gun' },
      ],
      obstacles: [{ type: 'compound', parts: [circle, outline([2, 3], [3, 3], [3, 4])] }],
    });
  });

  it('may be one bare level, with the blanks that other tools write', () => {
    const legend = [{ character: 'x', health: 0, effectName: null, invulnerable: true }];
    expect(readLevelSet(bare({ grid: ['x'], legend })).levels[0].bricks).toEqual([
      { column: 0, row: 0, kind: 'solid', health: 1 },
    ]);
  });

  it('reads the same with a byte order mark, CRLF, comments and trailing commas', () => {
    const typed = `\uFEFF// Mine\n${V1.replace('".ab."', '".ab.",')}`.replaceAll('\n', '\r\n');
    expect(readLevelSet(typed)).toEqual(readLevelSet(V1));
  });

  it('keeps every level whole through writing and reading', () => {
    fc.assert(
      fc.property(fc.array(anyLevel, { minLength: 1, maxLength: 3 }), (levels) => {
        expect(readLevelSet(writeLevelSet(levels, 'Set'))).toMatchObject({ name: 'Set' });
        expect(readLevelSet(writeLevelSet(levels)).levels).toEqual(levels);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it.each([
    ['".ab."', '".a%."', /^Line 12: Unknown character "%" in column 3/],
    ['".ab."', '".ab"', /^Line 12: This row has 3 characters/],
    ['"health": 2', '"health": 8', /^Line 15: "health" must be a whole number from 1 to 7/],
    ['"pink"', '"teal"', /^Line 16: "colour" must be one of red/],
    ['"character": "b"', '"character": "a"', /^Line 16: The legend has "a" twice/],
  ])('loses only its level when %s becomes %s', (from, to, warning) => {
    const { levels, warnings } = readLevelSet(V1.replace(from, to));
    expect(levels.map(({ name }) => name)).toEqual(['Second']);
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('warns of a misspelled field', () => {
    expect(readLevelSet(V1.replace('colour', 'color')).warnings).toEqual([
      'Line 16: The unknown field "color" is left out.',
    ]);
  });

  it.each([
    [/is empty/, ' \n'],
    [/^Line 1: This is not a level file/, '{ "name": "a package" }'],
    [/^Line 1: .*not UTF-8/, Buffer.from(V1, 'utf16le').toString()],
    [/^Line 3: .*expected a comma/, V1.replace('1,', '1')],
    [/^Line 12: The file is cut off/, V1.slice(0, V1.indexOf('ab.'))],
    [/^Line 8: "name" is given twice/, V1.replace('"hint"', '"name"')],
    [/version 3, from a newer Inkhop/, '{ "version": 3, "pages": [] }'],
    [/limit of 2 MB/, bare({ name: 'é'.repeat(1_100_000) })],
    [/limit of 2,000 levels/, JSON.stringify({ levels: Array(2001).fill({ grid: ['1'] }) })],
    [/limit of 64 × 64/, bare({ grid: Array(65).fill('1') })],
    [/limit of 64 × 64/, bare({ grid: ['1'.repeat(65)] })],
    [/limit of 32\./, '['.repeat(1_000_000)],
    [/limit of 64 obstacle/, bare({ obstacles: Array(5000).fill(circle) })],
    [/crosses/, bare({ obstacles: [outline([0, 0], [2, 2], [2, 0], [0, 2])] })],
    [/down to the paddle/, bare({ obstacles: [{ ...circle, radius: 9 }] })],
  ])('is refused with %s', (message, text) => expect(() => readLevelSet(text)).toThrow(message));
});

it.each([V1, lbreakoutLines('One').join('\n')])(
  'a mangled file gives levels or names a line (%#)',
  (text) => {
    const junk = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('null', '[]', '{}', '\n', '-1', '"'));
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(8), junk, (at, lost, added) => {
        let set;
        try {
          set = readLevelSet(text.slice(0, at) + added + text.slice(at + lost));
        } catch (error) {
          return void expect(error.message).toMatch(/^Line \d+: |newer Inkhop/);
        }
        expect(readLevelSet(writeLevelSet(set.levels)).levels).toEqual(set.levels);
      }),
      { seed: 1, numRuns: 500 },
    );
  },
);
