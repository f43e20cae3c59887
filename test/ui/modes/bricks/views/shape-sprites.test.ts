import { expect, it } from 'vitest';
import { circle, compound, polygon, rect } from '../../../../../src/engine/sim/collision/index.ts';
import { shapeOf } from '../../../../../src/entities/bricks/levels/shapes.ts';
import { drawShape } from '../../../../../src/ui/modes/bricks/views/shape-sprites.ts';
import { rim } from '../../../../../src/ui/modes/bricks/views/shape-strokes.ts';
import { starsLevel } from '../../../../support/costly-levels.ts';

const [stars] = JSON.parse(starsLevel()).obstacles;

it.each([
  ['63 stars', shapeOf(stars, { width: 45, height: 32 })],
  ['the largest circle', circle({ x: 0, y: 35_000 }, 34_560)],
  [
    'the widest polygon',
    polygon([
      { x: -34_560, y: 400 },
      { x: 69_120, y: 400 },
      { x: 0, y: 3000 },
    ]),
  ],
])('draws %s in a few thousand quads', (_, shape) => {
  let quads = 0;
  const count = () => quads++;
  drawShape({ draw: count }, { solid: {}, rule: {} }, shape);
  expect(quads).toBeGreaterThan(100);
  expect(quads).toBeLessThan(10_000);
});

it('outlines two boxes side by side without their seam', () => {
  const size = { x: 40, y: 40 };
  expect(rim(compound([rect({ x: 0, y: 0 }, size), rect({ x: 40, y: 0 }, size)])).strokes).toHaveLength(60);
});
