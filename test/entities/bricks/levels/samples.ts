import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  BRICK_COLOURS,
  BRICK_KINDS,
  DROP_KINDS,
  EFFECT_NAMES,
} from '../../../../src/entities/balls/kinds.ts';

export const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');

const block = (...rows) => Array.from({ length: 18 }, (_, at) => (rows[at] ?? '').padEnd(14, '.'));

/** The 41 lines of one LBreakout2 level. */
export const lbreakoutLines = (name, { author = 'Inkhop', bricks = 'ab.c', bonus = '+..l' } = {}) => [
  ...['Level:', author, name],
  ...['Bricks:', ...block(bricks)],
  ...['Bonus:', ...block(bonus)],
];

const filling = fc.record(
  {
    kind: fc.constantFrom(...BRICK_KINDS),
    health: fc.integer({ min: 1, max: 7 }),
    colour: fc.constantFrom(...BRICK_COLOURS),
    effect: fc.constantFrom(...EFFECT_NAMES),
    drop: fc.constantFrom(...DROP_KINDS),
  },
  { requiredKeys: ['kind', 'health'] },
);
const text = fc.string({ unit: 'binary' });
const circle = { type: 'circle', centre: { x: 1 / 3, y: 2 }, radius: 0.5 };
const polygon = { type: 'polygon', points: [0, 1, 2].map((x) => ({ x, y: x % 2 })) };

export const anyLevel = fc
  .record(
    {
      name: text,
      author: text,
      hint: text,
      parSeconds: fc.integer({ min: 1, max: 999 }),
      columns: fc.integer({ min: 2, max: 64 }),
      cells: fc.array(fc.option(filling), { minLength: 1, maxLength: 128, size: 'max' }),
      obstacles: fc.subarray([circle, polygon, { type: 'compound', parts: [circle, polygon] }]),
    },
    { requiredKeys: ['name', 'author', 'columns', 'cells', 'obstacles'] },
  )
  .map(({ cells, ...level }) => ({
    ...level,
    rows: Math.ceil(cells.length / level.columns),
    bricks: cells.flatMap((cell, at) =>
      cell ? [{ ...cell, column: at % level.columns, row: Math.floor(at / level.columns) }] : [],
    ),
  }));
