import fc from 'fast-check';
import { ERASER } from '../../../../src/entities/bricks/editor/brush.ts';
import { Draft } from '../../../../src/entities/bricks/editor/draft.ts';
import { setOf } from '../../../../src/entities/bricks/editor/draft-set.ts';
import { gestureOf } from '../../../../src/entities/bricks/editor/gestures.ts';
import { faultOf } from '../../../../src/entities/bricks/editor/soundness.ts';
import { toPixels } from '../../../../src/entities/bricks/editor/things.ts';
import { cellSize } from '../../../../src/entities/bricks/levels/level.ts';
import {
  BRICK_COLOURS,
  BRICK_KINDS,
  DROP_KINDS,
  EFFECT_NAMES,
} from '../../../../src/entities/balls/kinds.ts';

export const RED = { type: 'brick', brick: { kind: 'normal', health: 1, colour: 'red' } };

export const cell = (column, row) => ({ column, row });

export const draftOf = (level) => new Draft(setOf(level));

/** A whole press, through points in pixels, as the editor's hand makes it. Returns what is then chosen. */
export function drag(draft, grip, points) {
  const gesture = gestureOf(draft.level, { tool: 'paint', reach: 30, ...grip }, points[0]);
  let chosen;
  for (let count = 1; count <= points.length + 1; count++) {
    const outcome = gesture(points.slice(0, count), count > points.length);
    if (faultOf(outcome.level)) continue;
    draft.attempt(outcome.level);
    chosen = outcome.chosen;
  }
  draft.commit();
  return chosen;
}

export function draw(draft, medium, cells, isMirrored = false, tool = 'paint') {
  const size = cellSize(draft.level);
  const points = cells.map(({ column, row }) => toPixels(size, { x: column + 0.5, y: row + 0.5 }));
  drag(draft, { tool, medium, isMirrored }, points);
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
