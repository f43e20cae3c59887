// The shape of the native format. Each message says what a value must be.
import * as v from 'valibot';
import { inEnglish, type Problem } from '../../../../engine/sim/problem.ts';
import {
  BRICK_COLOURS,
  BRICK_KINDS,
  DROP_KINDS,
  EFFECT_NAMES,
  GUARDIAN_NAMES,
} from '../../../balls/kinds.ts';
import type { Device, March } from '../devices.ts';
import {
  type BrickSpec,
  type Figure,
  MAX_GRID_SIDE,
  MAX_HEALTH,
  type Obstacle,
  type PlacedBrick,
} from '../level.ts';
import { MAX_PULL, SECONDS } from '../limits.ts';
import { problem } from '../problem.ts';
import { LevelFault, quote } from '../reading.ts';
import type { JsonPath } from './json-document.ts';

export const NEWEST_VERSION = 2;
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

const radius = between(0.05, MAX_GRID_SIDE);

/** Other tools write null for a field that is left out. */
const optional = <Value>(schema: v.GenericSchema<unknown, Value>) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );

const figureWith = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.variant(
    'type',
    [
      record({ type: v.literal('circle'), centre: Point, radius, ...entries }),
      record({
        type: v.literal('polygon'),
        points: v.pipe(list(Point), v.minLength(3, expecting('value.points'))),
        ...entries,
      }),
      record({
        type: v.literal('compound'),
        parts: v.pipe(list(v.lazy(() => FigureSchema)), v.minLength(1, expecting('value.shapes'))),
        ...entries,
      }),
    ],
    expecting('value.obstacle'),
  );

const FigureSchema: v.GenericSchema<unknown, Figure> = figureWith({});

const seconds = between(SECONDS.least, SECONDS.most);
const CYCLE = { seconds, phase: optional(between(0, 1)) };
const MOTION = {
  slide: optional(record({ by: Point, ...CYCLE })),
  turn: optional(record({ pivot: optional(Point), degrees: optional(between(-360, 360)), ...CYCLE })),
};

const ObstacleSchema: v.GenericSchema<unknown, Obstacle> = figureWith(MOTION);

const colour = oneOf(BRICK_COLOURS);
const boolean = v.boolean(expecting('value.boolean'));

const DeviceSchema: v.GenericSchema<unknown, Device> = v.variant(
  'type',
  [
    record({ type: v.literal('bumper'), centre: Point, radius, ...MOTION }),
    record({ type: v.literal('portal'), from: Point, to: Point }),
    record({ type: v.literal('well'), centre: Point, radius, pull: optional(between(-MAX_PULL, MAX_PULL)) }),
    record({ type: v.literal('switch'), centre: Point, colour, seconds: optional(seconds), ...MOTION }),
    record({ type: v.literal('door'), from: Point, to: Point, colour, open: optional(boolean) }),
  ],
  expecting('value.device'),
);

const row = v.pipe(between(0, MAX_GRID_SIDE - 1), v.integer(expecting('value.whole')));
const MarchSchema: v.GenericSchema<unknown, March> = record({
  firstRow: row,
  lastRow: row,
  speed: between(-2 * MAX_GRID_SIDE, 2 * MAX_GRID_SIDE),
});

export const LegendEntry = record({
  character: v.pipe(text, v.regex(/^[^.]$/u, expecting('value.character'))),
  health: v.nullish(number),
  effectName: v.nullish(v.union([oneOf(EFFECT_NAMES), v.literal('')], expecting('value.effect'))),
  invulnerable: v.nullish(boolean),
  kind: v.nullish(oneOf(BRICK_KINDS)),
  colour: v.nullish(colour),
  drop: v.nullish(oneOf(DROP_KINDS)),
});

export const FirstLevelJson = record({
  version: v.nullish(v.picklist([1, NEWEST_VERSION], expecting('value.version'))),
  name: v.nullish(text),
  author: v.nullish(text),
  hint: v.nullish(text),
  parSeconds: v.nullish(
    v.pipe(number, v.finite(expecting('value.number')), v.gtValue(0, expecting('value.positive'))),
  ),
  grid: list(text),
  legend: v.nullish(list(LegendEntry)),
  obstacles: v.nullish(list(FigureSchema)),
});

export const LevelJson = record({
  ...FirstLevelJson.entries,
  obstacles: v.nullish(list(ObstacleSchema)),
  devices: v.nullish(list(DeviceSchema)),
  marches: v.nullish(list(MarchSchema)),
  guardian: v.nullish(oneOf(GUARDIAN_NAMES)),
});

/** A file that says it is of version 1 is read as it always was, without these. */
export const isOfSecondVersion = (field: string): boolean =>
  Object.hasOwn(MOTION, field) ||
  (Object.hasOwn(LevelJson.entries, field) && !Object.hasOwn(FirstLevelJson.entries, field));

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
