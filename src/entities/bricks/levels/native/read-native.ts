import * as v from 'valibot';
import type { Problem } from '../../../../engine/sim/problem.ts';
import { refuseNewer } from '../../../../engine/sim/stored-format.ts';
import { cellSize, type Level, MAX_GRID_SIDE, type PlacedBrick, versionOf } from '../level.ts';
import { MAX_LEVELS } from '../limits.ts';
import { NOT_UTF8, TOO_MANY_LEVELS, problem } from '../problem.ts';
import { LevelFault, type LevelSet, LOST_LETTER, quote, Reading } from '../reading.ts';
import type { JsonDocument, JsonPath } from './json-document.ts';
import { readLegend } from './legend.ts';
import { checkObstacles } from './obstacles.ts';
import {
  type Cell,
  check,
  EMPTY,
  FirstLevelJson,
  isOfSecondVersion,
  LegendEntry,
  LevelJson,
  NEWEST_VERSION,
  SetJson,
} from './schema.ts';
import { checkSecondVersion, droppedFields } from './second-version.ts';

const HasLevels = v.object({ levels: v.unknown() });

/** What a set says for its levels. */
type Defaults = Pick<v.InferOutput<typeof SetJson>, 'author' | 'version'>;

/** Reads a set, or a single level with no set around it. */
export function readNative({ value, lineOf }: JsonDocument): LevelSet {
  refuseNewer(value, NEWEST_VERSION);
  const reading = new Reading(lineOf);
  if (!v.is(HasLevels, value)) {
    if (!v.is(v.object({ grid: v.unknown() }), value)) {
      throw reading.refusal([], problem('native.not-levels'));
    }
    reading.addLevel(1, () => readLevel(value, [], {}, reading));
    return reading.finish();
  }

  const { name, levels, ...defaults } = checkSet(value, reading);
  if (levels.length > MAX_LEVELS) throw reading.refusal(['levels', MAX_LEVELS], TOO_MANY_LEVELS);
  warnOfLosses(value, SetJson, [], reading);
  levels.forEach((json, index) => {
    reading.addLevel(index + 1, () => readLevel(json, ['levels', index], defaults, reading));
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

function readLevel(json: unknown, path: JsonPath, defaults: Defaults, reading: Reading<JsonPath>): Level {
  const version = check(v.pick(LevelJson, ['version']), json, path).version ?? defaults.version;
  const schema = version === 1 ? FirstLevelJson : LevelJson;
  const fields: v.InferOutput<typeof LevelJson> = check(schema, json, path);
  const { name, author, hint, parSeconds, grid, legend, obstacles, devices, marches, guardian } = fields;
  const size = sizeOf(grid, [...path, 'grid'], reading);
  const bricks = placeBricks(grid, readLegend(legend ?? [], [...path, 'legend']), [...path, 'grid']);
  checkObstacles(obstacles ?? [], cellSize(size), [...path, 'obstacles'], reading);
  const level = {
    name: name ?? '',
    author: author ?? defaults.author ?? '',
    ...size,
    bricks,
    obstacles: obstacles ?? [],
    ...(devices?.[0] && { devices }),
    ...(marches?.[0] && { marches }),
    ...(guardian && { guardian }),
    ...(typeof hint === 'string' && { hint }),
    ...(parSeconds && { parSeconds }),
  };
  checkSecondVersion(level, path, reading);

  const written = json as Record<string, unknown> & { legend?: object[] | null };
  warnOfLosses(written, schema, path, reading);
  written.legend?.forEach((entry, at) => warnOfLosses(entry, LegendEntry, [...path, 'legend', at], reading));
  // Version 1 lets any field pass within an obstacle.
  const isStrict = (version ?? versionOf(level)) > 1;
  for (const list of ['obstacles', 'devices', 'marches'] as const) {
    for (const place of droppedFields(written[list], fields[list], [...path, list])) {
      const key = String(place.at(-1));
      if (isStrict || isOfSecondVersion(key)) reading.warn(place, lossOf(key, version === 1));
    }
  }
  return level;
}

const lossOf = (key: string, isFirstVersion: boolean): Problem =>
  problem(isFirstVersion && isOfSecondVersion(key) ? 'field.newer' : 'field.unknown', { name: quote(key) });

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
      reading.warn([...path, key], lossOf(key, schema === FirstLevelJson));
    } else if (typeof value === 'string' && value.includes(LOST_LETTER)) {
      reading.warn([...path, key], NOT_UTF8);
    }
  }
}
