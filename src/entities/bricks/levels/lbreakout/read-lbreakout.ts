import type { Level, PlacedBrick } from '../level.ts';
import { MAX_LEVELS } from '../limits.ts';
import { NOT_UTF8, TOO_MANY_LEVELS, problem } from '../problem.ts';
import { LevelFault, type LevelSet, LOST_LETTER, quote, Reading } from '../reading.ts';
import { COLUMNS, readBlock, ROWS } from './block.ts';
import { BONUS_CHARACTERS, BRICK_CHARACTERS } from './characters.ts';
import { HEADER_LINES, holdsNothing, isKeyword, type Line, splitSections } from './sections.ts';

export function readLBreakout(text: string): LevelSet {
  const reading = new Reading<number>((line) => line);
  const { preface, sections } = splitSections(text);

  const excess = sections[MAX_LEVELS]?.[0];
  if (excess) throw reading.refusal(excess.number, TOO_MANY_LEVELS);
  const opening = preface.find((line) => !holdsNothing(line));
  if (opening && sections.length === 0) {
    throw reading.refusal(
      opening.number,
      problem('lbreakout.not-levels', { bracket: '{', found: quote(opening.text) }),
    );
  }

  warnOfStrayText(preface, reading);
  sections.forEach((lines, index) => reading.addLevel(index + 1, () => readLevel(lines, reading)));
  return reading.finish();
}

function readLevel(lines: readonly Line[], reading: Reading<number>): Level {
  const [, author, name, bricksHeading] = lines;
  const end = lines.at(-1)?.number ?? 0;
  if (!author || !name || !bricksHeading) throw new LevelFault(end, problem('lbreakout.no-bricks'));
  if (!isKeyword(bricksHeading, 'bricks:')) {
    throw new LevelFault(
      bricksHeading.number,
      problem('lbreakout.not-bricks', { found: quote(bricksHeading.text) }),
    );
  }

  const body = lines.slice(HEADER_LINES);
  const bonusHeading = body.find((line) => isKeyword(line, 'bonus:'));
  const bonusAt = bonusHeading ? body.indexOf(bonusHeading) : body.length;
  const specs = readBlock(bricksHeading, body.slice(0, bonusAt), BRICK_CHARACTERS, reading);
  const extra = specs.rest.find((line) => !holdsNothing(line));
  if (extra) {
    throw new LevelFault(
      extra.number,
      problem('lbreakout.not-bonus', { rows: ROWS, found: quote(extra.text) }),
    );
  }
  if (!bonusHeading) throw new LevelFault(end, problem('lbreakout.no-bonus'));
  const drops = readBlock(bonusHeading, body.slice(bonusAt + 1), BONUS_CHARACTERS, reading);

  for (const { number, text } of [author, name]) {
    if (text.includes(LOST_LETTER)) reading.warn(number, NOT_UTF8);
  }
  warnOfStrayText(drops.rest, reading);

  const bricks = specs.cells.flatMap((spec, at): PlacedBrick[] => {
    const drop = drops.cells[at];
    const cell = { column: at % COLUMNS, row: Math.floor(at / COLUMNS) };
    return spec ? [{ ...spec, ...cell, ...(drop && { drop }) }] : [];
  });
  return {
    name: name.text.trim(),
    author: author.text.trim(),
    columns: COLUMNS,
    rows: ROWS,
    bricks,
    obstacles: [],
  };
}

function warnOfStrayText(lines: readonly Line[], reading: Reading<number>): void {
  const stray = lines.filter((line) => !holdsNothing(line));
  const [first, last] = [stray[0], stray.at(-1)];
  if (!first || !last) return;
  const id = first === last ? 'lbreakout.stray-line' : 'lbreakout.stray-lines';
  reading.warn(
    first.number,
    problem(id, { found: quote(first.text), first: first.number, last: last.number }),
  );
}
