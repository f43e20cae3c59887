import { expect, it } from 'vitest';
import { RAINBOW } from '../../../assets/art/shop/trails/rainbow.ts';
import { TrailPath } from '../../../src/ui/views/trail-path.ts';

function strokesOf(path) {
  const strokes = [];
  path.draw({ stroke: (x1, _y1, x2) => strokes.push(Math.abs(x2 - x1)), mote() {} });
  return strokes;
}

it('draws no line across the page when the hopper wraps round it, and fades once the hopper stops', () => {
  const path = new TrailPath(RAINBOW);
  for (let step = 0; step < 20; step++) path.follow((440 + step * 10) % 540, step * 5, 0.016);
  expect(strokesOf(path).length).toBeGreaterThan(0);
  expect(Math.max(...strokesOf(path))).toBeLessThan(40);
  path.follow(90, 95, 2);
  expect(strokesOf(path)).toEqual([]);
});
