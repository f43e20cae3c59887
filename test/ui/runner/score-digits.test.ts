import { expect, it } from 'vitest';
import { box } from '../../../src/engine/render/box.ts';
import { DIGIT_CELLS, ScoreDigits } from '../../../src/ui/runner/score-digits.ts';
import '../../support/atlas-art.ts';

/** What a score shows on a page at its own size: each character, and where its middle is. */
function shown(score) {
  const blocks = new Map();
  const drawn = [];
  const panel = {
    add: (block, cell) => blocks.set(cell, block) && block,
    part: (cell) => cell,
    draw: ({ x, width }, _alpha, cell) => drawn.push({ text: blocks.get(cell).text, x: x + width / 2 }),
  };
  const cells = DIGIT_CELLS.map((size) => ({ ...size }));
  new ScoreDigits(panel, cells, { place: box(0, 0, 540, 960), scale: 1 }).draw(score);
  return drawn;
}

it.each([
  [0, '0'],
  [9870, '9,870'],
  [1_234_567_890, '1,234,567,890'],
])('sets %i as %s, from left to right and within its place', (score, text) => {
  const drawn = shown(score);
  const xs = drawn.map(({ x }) => x);
  expect(drawn.map((each) => each.text).join('')).toBe(text);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  expect(xs.at(-1)).toBeLessThan(184);
});
