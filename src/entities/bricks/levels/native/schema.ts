// The shape of the native format. Each message says what a value must be.
import * as v from 'valibot';
import { inEnglish, type Problem } from '../../../../engine/sim/problem.ts';
import { BRICK_COLOURS, BRICK_KINDS, DROP_KINDS, EFFECT_NAMES } from '../../../balls/kinds.ts';
import { type BrickSpec, MAX_GRID_SIDE, MAX_HEALTH, type Obstacle, type PlacedBrick } from '../level.ts';
import { problem } from '../problem.ts';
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

/** Valibot's messages are strings, so each stands for its problem here. */
const EXPECTATIONS = new Map<string, Problem>();

function expecting(...what: Parameters<typeof problem>): string {
  const expectation = problem(...what);
  const message = inEnglish(expectation);
  EXPECTATIONS.set(message, expectation);
  return message;
}

const text = v.string(expecting('value.text'));
const number = v.number(expecting('value.number'));
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, expecting('value.list'));
const record = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, expecting('value.object'));
const oneOf = <const Names extends readonly string[]>(names: Names) =>
  v.picklist(names, expecting('value.one-of', { names: names.join(', ') }));
const between = (least: number, most: number) =>
  v.pipe(
    number,
    v.check((value) => value >= least && value <= most, expecting('value.between', { least, most })),
  );

const coordinate = between(-MAX_GRID_SIDE, 2 * MAX_GRID_SIDE);
const Point = record({ x: coordinate, y: coordinate });

const ObstacleSchema: v.GenericSchema<Obstacle> = v.variant(
  'type',
  [
    record({ type: v.literal('circle'), centre: Point, radius: between(0.05, MAX_GRID_SIDE) }),
    record({
      type: v.literal('polygon'),
      points: v.pipe(list(Point), v.minLength(3, expecting('value.points'))),
    }),
    record({
      type: v.literal('compound'),
      parts: v.pipe(list(v.lazy(() => ObstacleSchema)), v.minLength(1, expecting('value.shapes'))),
    }),
  ],
  expecting('value.obstacle'),
);

export const LegendEntry = record({
  character: v.pipe(text, v.regex(/^[^.]$/u, expecting('value.character'))),
  health: v.nullish(number),
  effectName: v.nullish(v.union([oneOf(EFFECT_NAMES), v.literal('')], expecting('value.effect'))),
  invulnerable: v.nullish(v.boolean(expecting('value.boolean'))),
  kind: v.nullish(oneOf(BRICK_KINDS)),
  colour: v.nullish(oneOf(BRICK_COLOURS)),
  drop: v.nullish(oneOf(DROP_KINDS)),
});

export const LevelJson = record({
  version: v.nullish(v.literal(FORMAT_VERSION, `${FORMAT_VERSION}`)),
  name: v.nullish(text),
  author: v.nullish(text),
  hint: v.nullish(text),
  parSeconds: v.nullish(
    v.pipe(number, v.finite(expecting('value.number')), v.gtValue(0, expecting('value.positive'))),
  ),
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
  const name = path.findLast((key) => typeof key === 'string') ?? 'level';
  if (input === undefined) throw new LevelFault(path, problem('field.missing', { name }));
  const id = typeof path.at(-1) === 'number' ? 'field.wrong-item' : 'field.wrong';
  const expected = EXPECTATIONS.get(message) ?? message;
  throw new LevelFault(path, problem(id, { name, expected, found: describe(input) }));
}

function describe(json: unknown): string | Problem {
  if (typeof json === 'string') return quote(json);
  if (Array.isArray(json)) return problem('value.list-of', { count: json.length });
  return json && typeof json === 'object' ? problem('value.object') : String(json);
}
