import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { lbreakoutLines } from './samples.ts';

const LINES = ['Version: 1.00', ...['One', 'Two', 'Three'].flatMap((name) => lbreakoutLines(name))];
const CLEAN = `${LINES.join('\n')}\n`;
const read = (lines) => readLevelSet(lines.join('\n'));
const namesOf = ({ levels }) => levels.map(({ name }) => name);

describe('an LBreakout2 set', () => {
  it('gives each brick its meaning and the bonus in its cell', () => {
    const [level] = read(lbreakoutLines('All', { bricks: '#E@*!vzc.F', bonus: 'm......5l' })).levels;
    expect(level).toMatchObject({ name: 'All', author: 'Inkhop', columns: 14, rows: 18 });
    expect(level.bricks.map((b) => [b.column, b.kind, b.health, b.colour, b.drop].join(' ').trim())).toEqual([
      '0 wall 1  piercing',
      '1 solid 1',
      '2 chaos 1',
      '3 explosive 1',
      '4 growing 1',
      '5 invisible 4',
      '6 healing 3',
      '7 normal 3  points-10000',
      '9 normal 1 green',
    ]);
  });

  it.each(
    Object.entries({
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'a byte order mark': `\uFEFF${CLEAN}`,
      'no last newline': CLEAN.trimEnd(),
      'blank lines between levels': `${CLEAN.replaceAll('Level:', '\nLevel:')}\n\n`,
      'trailing spaces': CLEAN.replaceAll('\n', ' \t\n'),
      'an indent': CLEAN.replace(/^/gm, '  '),
      'wide rows': CLEAN.replace(/^.{14}$/gm, '$&a%'),
      'spaces for dots': CLEAN.replaceAll('.', ' '),
    }),
  )('reads the same with %s', (_, text) => expect(readLevelSet(text)).toEqual(readLevelSet(CLEAN)));

  it('reads rows whose spaces were trimmed, and says so', () => {
    const { levels, warnings } = readLevelSet(CLEAN.replaceAll('.', ' ').replace(/ +$/gm, ''));
    expect(levels).toEqual(readLevelSet(CLEAN).levels);
    expect(warnings[0]).toMatch(/^Line 6: This row is short/);
  });

  it.each(['Level:', 'Bricks:', 'Bonus:', ''])('takes "%s" as an author and a name', (word) => {
    const { levels, warnings } = read([...LINES, ...lbreakoutLines(word, { author: word })]);
    expect(levels[3]).toMatchObject({ name: word, author: word });
    expect(warnings).toEqual([]);
  });

  it.each([
    [/^Line 48: This row is short/, LINES.with(47, 'aa.')],
    [/^Line 48: Unknown character "%" in column 2/, LINES.with(47, '.%............')],
    [/^Line 50: The level is cut off/, LINES.toSpliced(50, 33)],
    [/^Line 46: Expected "Bricks:"/, LINES.toSpliced(43, 1)],
    [/^Line 43: Expected "Level:".*43 to 83/, LINES.with(42, 'Levl:')],
  ])('loses only the level with the fault %s', (warning, lines) => {
    expect(namesOf(read(lines))).toEqual(['One', 'Three']);
    expect(read(lines).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('loads a name that was not UTF-8, with a warning', () => {
    const { levels, warnings } = readLevelSet(Buffer.from(CLEAN.replace('Two', 'Été'), 'latin1').toString());
    expect(levels).toHaveLength(3);
    expect(warnings).toEqual([expect.stringMatching(/^Line 45: .*UTF-8/)]);
  });

  it('warns when any line of a level is lost, and keeps its neighbours whole', () => {
    const [first, , last] = read(LINES).levels;
    fc.assert(
      fc.property(fc.integer({ min: 42, max: 82 }), fc.integer({ min: 1, max: 3 }), (at, count) => {
        const { levels, warnings } = read(LINES.toSpliced(at, Math.min(count, 83 - at)));
        expect(levels).toEqual([first, last]);
        expect(warnings[0]).toMatch(/^Line \d+: /);
      }),
      { seed: 1 },
    );
  });

  it('lists only the first hundred warnings', () => {
    const { warnings } = readLevelSet(CLEAN + 'Level:\n'.repeat(1500));
    expect(warnings.slice(100)).toEqual(['More warnings are not listed: 1400.']);
  });

  it('is refused past 2,000 levels', () => {
    const level = `${lbreakoutLines('Same').join('\n')}\n`;
    expect(readLevelSet(level.repeat(2000)).levels).toHaveLength(2000);
    expect(() => readLevelSet(level.repeat(2001))).toThrow(/^Line 82001: .*2,000 levels/);
  });
});
