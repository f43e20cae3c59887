// The rows of characters under "Bricks:" or "Bonus:".
import { problem } from '../problem.ts';
import { LevelFault, quote, type Reading } from '../reading.ts';
import type { Line } from './sections.ts';

export const COLUMNS = 14;
export const ROWS = 18;

interface Block<Meaning> {
  /** In reading order, with nothing for an empty cell. */
  readonly cells: (Meaning | undefined)[];
  /** The lines after its last row. */
  readonly rest: Line[];
}

export function readBlock<Meaning>(
  heading: Line,
  lines: readonly Line[],
  meanings: Readonly<Record<string, Meaning>>,
  reading: Reading<number>,
): Block<Meaning> {
  const title = quote(heading.text.trim());
  const rows = rowsOf(heading, lines);
  const lastLine = rows.at(-1)?.number ?? heading.number;
  if (rows.length < ROWS) {
    throw new LevelFault(lastLine, problem('block.cut-off', { title, count: rows.length, rows: ROWS }));
  }

  const short = rows.find(({ text }) => text.length < COLUMNS);
  if (short) {
    const cause = problem('block.short-row', { count: short.text.length, columns: COLUMNS });
    if (!mayBeTrimmed(rows)) throw new LevelFault(short.number, cause);
    reading.warn(short.number, problem('block.padded', { cause, title }));
  }

  const cells = rows.flatMap(({ number, text }) =>
    Array.from({ length: COLUMNS }, (_, column) => {
      const character = text[column] ?? ' ';
      const meaning = meanings[character];
      if (meaning !== undefined || character === '.' || character === ' ') return meaning;
      throw new LevelFault(
        number,
        problem('block.character', { character: quote(character), column: column + 1 }),
      );
    }),
  );
  return { cells, rest: lines.filter(({ number }) => number > lastLine) };
}

/** A blank line is a row only where the block needs it. An indent shared with the heading is not cells. */
function rowsOf(heading: Line, lines: readonly Line[]): Line[] {
  const indent = heading.text.slice(0, heading.text.length - heading.text.trimStart().length);
  const written = lines.filter(({ text }) => text.trim() !== '');
  const rows = (written.length >= ROWS ? written : lines).slice(0, ROWS);
  if (!rows.every(({ text }) => text === '' || text.startsWith(indent))) return rows;
  return rows.map(({ number, text }) => ({ number, text: text.slice(indent.length) }));
}

/** Editors trim the ends of lines, which shortens rows whose empty cells are spaces rather than dots. */
const mayBeTrimmed = (rows: readonly Line[]): boolean =>
  rows.every(({ text }) => !text.includes('.')) ||
  rows.some(({ text }) => text.slice(0, COLUMNS).trimEnd().includes(' '));
