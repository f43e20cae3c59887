// A `Level` that a program hands in may have been made or altered by hand.
import * as v from 'valibot';
import { BRICK_COLOURS, BRICK_KINDS, DROP_KINDS, EFFECT_NAMES, GUARDIAN_NAMES } from '../balls/kinds.ts';
import { MAX_GRID_SIDE, MAX_HEALTH, type Level } from './levels/level.ts';
import { readLevelSet } from './levels/read-level-set.ts';

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const LevelSchema = v.object({
  name: v.string(),
  author: v.string(),
  columns: whole(1, MAX_GRID_SIDE),
  rows: whole(1, MAX_GRID_SIDE),
  bricks: v.array(
    v.object({
      column: whole(0, MAX_GRID_SIDE),
      row: whole(0, MAX_GRID_SIDE),
      kind: v.picklist(BRICK_KINDS),
      health: whole(1, MAX_HEALTH),
      colour: v.optional(v.picklist(BRICK_COLOURS)),
      effect: v.optional(v.picklist(EFFECT_NAMES)),
      drop: v.optional(v.picklist(DROP_KINDS)),
    }),
  ),
  obstacles: v.array(v.unknown()),
  devices: v.optional(v.unknown()),
  marches: v.optional(v.unknown()),
  guardian: v.optional(v.picklist(GUARDIAN_NAMES)),
});

const refusal = (cause: string): RangeError =>
  new RangeError(`The level must be one that readLevelSet gives. ${cause}`);

/** A checked copy of `value`. Throws a RangeError that names the first fault. */
export function checkLevel(value: unknown): Level {
  const result = v.safeParse(LevelSchema, value, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const path = v.getDotPath(issue);
    if (path === null) throw refusal(`It is ${issue.received}, not an object.`);
    throw refusal(issue.input === undefined ? `It has no "${path}".` : `At "${path}": ${issue.message}.`);
  }
  const level = result.output;
  const taken = new Set<number>();
  for (const { column, row } of level.bricks) {
    const place = `column ${column}, row ${row}`;
    if (column >= level.columns || row >= level.rows) throw refusal(`The brick at ${place} is off its grid.`);
    if (taken.has(row * level.columns + column)) throw refusal(`It has two bricks at ${place}.`);
    taken.add(row * level.columns + column);
  }
  const { name, author, bricks } = level;
  return { ...checkFurniture(level), name, author, bricks };
}

/** All but the bricks is the same in a file as in a `Level`, so the reader is the judge of it. */
function checkFurniture({
  columns,
  rows,
  obstacles,
  devices,
  marches,
  guardian,
}: v.InferOutput<typeof LevelSchema>): Level {
  const grid = Array.from({ length: rows }, () => '.'.repeat(columns));
  try {
    return readLevelSet(JSON.stringify({ grid, obstacles, devices, marches, guardian })).levels[0] as Level;
  } catch (error) {
    const where = (devices ?? marches) ? 'obstacles, devices or marches' : 'obstacles';
    throw refusal(`In its ${where}: ${(error as Error).message.replace(/^Line \d+: /, '')}`);
  }
}
