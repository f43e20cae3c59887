// The shape of the native format. Each message says what a value must be.
import * as v from 'valibot';
import { BRICK_COLOURS, BRICK_KINDS, DROP_KINDS, EFFECT_NAMES } from '../../kinds.ts';
import { type BrickSpec, MAX_GRID_SIDE, MAX_HEALTH, type Obstacle, type PlacedBrick } from '../level.ts';
import { LevelFault, quote } from '../reading.ts';
import type { JsonPath } from './json-document.ts';

export const FORMAT_VERSION = 1;
export const EMPTY = '.';

/** What one character of a grid stands for. */
export type Cell = Omit<PlacedBrick, 'column' | 'row'>;

/** The characters that need no legend. */
export const PLAIN_CELLS: ReadonlyMap<string, BrickSpec> = new Map<string, BrickSpec>([
  ['#', { kind: 'solid', health: 1 }],
  ...Array.from(
    { length: MAX_HEALTH },
    (_, at) => [`${at + 1}`, { kind: 'normal', health: at + 1 }] as const,
  ),
]);

const text = v.string('text in double quotes');
const number = v.number('a number');
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'a list');
const record = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, 'an object');
const oneOf = <const Names extends readonly string[]>(names: Names) =>
  v.picklist(names, `one of ${names.join(', ')}`);
const between = (least: number, most: number) =>
  v.pipe(
    number,
    v.check((value) => value >= least && value <= most, `from ${least} to ${most}`),
  );

const coordinate = between(-MAX_GRID_SIDE, 2 * MAX_GRID_SIDE);
const Point = record({ x: coordinate, y: coordinate });

const ObstacleSchema: v.GenericSchema<Obstacle> = v.variant(
  'type',
  [
    record({ type: v.literal('circle'), centre: Point, radius: between(0.05, MAX_GRID_SIDE) }),
    record({
      type: v.literal('polygon'),
      points: v.pipe(list(Point), v.minLength(3, 'a list of at least 3 points')),
    }),
    record({
      type: v.literal('compound'),
      parts: v.pipe(list(v.lazy(() => ObstacleSchema)), v.minLength(1, 'a list of at least 1 shape')),
    }),
  ],
  'a circle, polygon or compound',
);

export const LegendEntry = record({
  character: v.pipe(text, v.regex(/^[^.]$/u, 'one character, other than "."')),
  health: v.nullish(number),
  effectName: v.nullish(v.union([oneOf(EFFECT_NAMES), v.literal('')], 'accelerate, downfall or a drop')),
  invulnerable: v.nullish(v.boolean('true or false')),
  kind: v.nullish(oneOf(BRICK_KINDS)),
  colour: v.nullish(oneOf(BRICK_COLOURS)),
  drop: v.nullish(oneOf(DROP_KINDS)),
});

export const LevelJson = record({
  version: v.nullish(v.literal(FORMAT_VERSION, `${FORMAT_VERSION}`)),
  name: v.nullish(text),
  author: v.nullish(text),
  hint: v.nullish(text),
  parSeconds: v.nullish(v.pipe(number, v.finite('a number'), v.gtValue(0, 'above 0'))),
  grid: list(text),
  legend: v.nullish(list(LegendEntry)),
  obstacles: v.nullish(list(ObstacleSchema)),
});

export const SetJson = record({
  ...v.pick(LevelJson, ['version', 'name', 'author']).entries,
  levels: list(v.unknown()),
});

/** Throws a LevelFault at the first value that does not fit. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  base: JsonPath,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;

  const [{ path: steps = [], input, message }] = result.issues;
  const path = [...base, ...steps.map(({ key }) => key as string | number)];
  const name = `"${path.findLast((key) => typeof key === 'string') ?? 'level'}"`;
  if (input === undefined) throw new LevelFault(path, `${name} is missing.`);
  const subject = typeof path.at(-1) === 'number' ? `Each item of ${name}` : name;
  throw new LevelFault(path, `${subject} must be ${message}, but is ${describe(input)}.`);
}

function describe(json: unknown): string {
  if (typeof json === 'string') return quote(json);
  if (Array.isArray(json)) return `a list of ${json.length}`;
  return json && typeof json === 'object' ? 'an object' : String(json);
}
