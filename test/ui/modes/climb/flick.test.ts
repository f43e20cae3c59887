import { expect, it } from 'vitest';
import { Flick } from '../../../../src/ui/modes/climb/flick.ts';

/** Each stroke is a speed in pixels a tick, with y up, and how many ticks it lasts. */
function flicksIn(...strokes) {
  const flick = new Flick();
  const ticks = strokes.flatMap(([x, y, count]) => Array(count).fill({ x, y }));
  return ticks.filter((by) => (flick.drag(by), flick.next())).length;
}

it.each([
  ['a quick stroke down', 1, [[0, -8, 10]]],
  ['a long one', 1, [[1, -8, 40]]],
  [
    'two, with the thumb brought back between',
    2,
    [
      [0, -8, 10],
      [0, 5, 16],
      [0, -8, 12],
    ],
  ],
  ['a slow slide down', 0, [[0, -1.5, 200]]],
  [
    "a steering thumb's arc",
    0,
    [
      [10, -5, 20],
      [-10, 5, 20],
    ],
  ],
  ['a stroke up', 0, [[0, 8, 20]]],
])('%s makes %i', (_, count, strokes) => {
  expect(flicksIn(...strokes)).toBe(count);
});
