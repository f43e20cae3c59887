import * as v from 'valibot';
import { refuseNewer } from '../../../../engine/sim/stored-format.ts';
import { cellSize, type Level, MAX_GRID_SIDE, type PlacedBrick } from '../level.ts';
import { MAX_LEVELS } from '../limits.ts';
import { NOT_UTF8, TOO_MANY_LEVELS, problem } from '../problem.ts';
import { LevelFault, type LevelSet, LOST_LETTER, quote, Reading } from '../reading.ts';
import type { JsonDocument, JsonPath } from './json-document.ts';
import { readLegend } from './legend.ts';
import { checkObstacles } from './obstacles.ts';
import { type Cell, check, EMPTY, FORMAT_VERSION, LegendEntry, LevelJson, SetJson } from './schema.ts';

const HasLevels = v.object({ levels: v.unknown() });

/** Reads a set, or a single level with no set around it. */
export function readNative({ value, lineOf }: JsonDocument): LevelSet {
  refuseNewer(value, FORMAT_VERSION);
  const reading = new Reading(lineOf);
  if (!v.is(HasLevels, value)) {
    if (!v.is(v.object({ grid: v.unknown() }), value)) {
      throw reading.refusal([], problem('native.not-levels'));
    }
    reading.addLevel(1, () => readLevel(value, [], '', reading));
    return reading.finish();
  }

  const { name, author, levels } = checkSet(value, reading);
  if (levels.length > MAX_LEVELS) throw reading.refusal(['levels', MAX_LEVELS], TOO_MANY_LEVELS);
  warnOfLosses(value, SetJson, [], reading);
  levels.forEach((json, index) => {
    reading.addLevel(index + 1, () => readLevel(json, ['levels', index], author ?? '', reading));
  });
  return { ...reading.finish(), ...(name && { name }) };
}

function checkSet(json: unknown, reading: Reading<JsonPath>): v.InferOutput<typeof SetJson> {
  try {
    return check(SetJson, json, []);
  } catch (error) {
    throw error instanceof LevelFault ? reading.refusal(error.place as JsonPath, error.problem) : error;
  }
}

function readLevel(json: unknown, path: JsonPath, setAuthor: string, reading: Reading<JsonPath>): Level {
  const { name, author, hint, parSeconds, grid, legend, obstacles } = check(LevelJson, json, path);
  const size = sizeOf(grid, [...path, 'grid'], reading);
  const bricks = placeBricks(grid, readLegend(legend ?? [], [...path, 'legend']), [...path, 'grid']);
  checkObstacles(obstacles ?? [], cellSize(size), [...path, 'obstacles'], reading);

  const written = json as { legend?: object[] | null };
  warnOfLosses(written, LevelJson, path, reading);
  written.legend?.forEach((entry, at) => warnOfLosses(entry, LegendEntry, [...path, 'legend', at], reading));
  return {
    name: name ?? '',
    author: author ?? setAuthor,
    ...size,
    bricks,
    obstacles: obstacles ?? [],
    ...(typeof hint === 'string' && { hint }),
    ...(parSeconds && { parSeconds }),
  };
}

function sizeOf(grid: readonly string[], path: JsonPath, reading: Reading<JsonPath>) {
  const widths = grid.slice(0, MAX_GRID_SIDE + 1).map((row) => Array.from(row).length);
  const excess = widths.findIndex((width, row) => width > MAX_GRID_SIDE || row === MAX_GRID_SIDE);
  if (excess >= 0) {
    throw reading.refusal([...path, excess], problem('grid.too-large', { most: MAX_GRID_SIDE }));
  }

  // The commonest width is taken as the right one, so that the error names the odd row.
  const count = (width: number) => widths.filter((other) => other === width).length;
  const columns = widths.reduce((best, width) => (count(width) > count(best) ? width : best), widths[0] ?? 0);
  const odd = widths.findIndex((width) => width !== columns);
  if (odd >= 0) {
    throw new LevelFault([...path, odd], problem('grid.odd-row', { count: widths[odd] ?? 0, columns }));
  }
  if (columns === 0) throw new LevelFault(path, problem('grid.empty'));
  return { columns, rows: grid.length };
}

function placeBricks(grid: readonly string[], cells: Map<string, Cell>, path: JsonPath): PlacedBrick[] {
  return grid.flatMap((text, row) =>
    Array.from(text).flatMap((character, column) => {
      const cell = cells.get(character);
      if (cell) return [{ column, row, ...cell }];
      if (character === EMPTY) return [];
      throw new LevelFault(
        [...path, row],
        problem('grid.character', { character: quote(character), column: column + 1 }),
      );
    }),
  );
}

/** Warns of what the reader drops: misspelled fields, and letters in another encoding. */
function warnOfLosses(json: object, schema: { entries: object }, path: JsonPath, reading: Reading<JsonPath>) {
  for (const [key, value] of Object.entries(json)) {
    if (!Object.hasOwn(schema.entries, key)) {
      reading.warn([...path, key], problem('field.unknown', { name: quote(key) }));
    } else if (typeof value === 'string' && value.includes(LOST_LETTER)) {
      reading.warn([...path, key], NOT_UTF8);
    }
  }
}
