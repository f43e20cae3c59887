import fc from 'fast-check';
import { ERASER } from '../../../../src/entities/bricks/editor/brush.ts';
import {
  BRICK_COLOURS,
  BRICK_KINDS,
  DROP_KINDS,
  EFFECT_NAMES,
} from '../../../../src/entities/balls/kinds.ts';

export const RED = { type: 'brick', brick: { kind: 'normal', health: 1, colour: 'red' } };

export const cell = (column, row) => ({ column, row });

export function draw(draft, brush, [first, ...rest], isMirrored = false) {
  draft.beginStroke(brush, first, isMirrored);
  for (const next of rest) draft.extendStroke(next);
  draft.endStroke();
}

/** The grid as rows of hits. */
export function sketch({ columns, rows, bricks }) {
  const grid = Array.from({ length: rows }, () => Array(columns).fill('.'));
  for (const { column, row, health } of bricks) grid[row][column] = health;
  return grid.map((row) => row.join(''));
}

const anyBrush = fc.oneof(
  fc.constantFrom(...BRICK_KINDS.map((kind) => ({ type: 'brick', brick: { kind, health: 1 } }))),
  fc.constantFrom(...BRICK_COLOURS.map((colour) => ({ type: 'brick', brick: { ...RED.brick, colour } }))),
  fc.integer({ min: 1, max: 7 }).map((health) => ({ type: 'brick', brick: { kind: 'normal', health } })),
  fc.constantFrom(undefined, ...DROP_KINDS).map((drop) => ({ type: 'drop', drop })),
  fc.constantFrom(undefined, ...EFFECT_NAMES).map((effect) => ({ type: 'effect', effect })),
  fc.constant(ERASER),
);

/** On and around a grid of 8 × 8. */
const anyPlace = fc.integer({ min: -2, max: 9 });

export const anyStroke = fc.record({
  brush: anyBrush,
  path: fc.array(
    fc.tuple(anyPlace, anyPlace).map(([column, row]) => cell(column, row)),
    { minLength: 1, maxLength: 4 },
  ),
  isMirrored: fc.boolean(),
});
