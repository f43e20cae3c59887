import { expect, it } from 'vitest';
import {
  cast,
  circle,
  compound,
  point,
  polygon,
  rect,
  segment,
  translate,
} from '../../../../src/engine/sim/collision/index.ts';

const objectsIn = (value) =>
  typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

it("freezes every shape all the way down, and nothing of the caller's", () => {
  const points = [
    { x: 0, y: 0 },
    { x: 2, y: 1 },
    { x: 1, y: 3 },
  ];
  const [a, b] = points;
  const parts = [point(a), segment(a, b), circle(a, 1), rect(a, b), polygon(points)];
  const cloned = structuredClone(parts);
  const shapes = [...parts, compound(parts), compound(cloned), translate(compound(parts), b)];
  expect(shapes.flatMap(objectsIn).filter((each) => !Object.isFrozen(each))).toEqual([]);
  expect([parts, ...objectsIn(points), ...objectsIn(cloned)].filter(Object.isFrozen)).toEqual([]);
  expect(compound(parts).parts[0]).toBe(parts[0]);
});

it('refuses to move a circle by its centre, and casts still find it', () => {
  const target = circle({ x: 5, y: 0 }, 1);
  expect(() => (target.centre.x = 50)).toThrow(TypeError);
  expect(cast(point({ x: 0, y: 0 }), { x: 9, y: 0 }, target).distance).toBe(4);
});
