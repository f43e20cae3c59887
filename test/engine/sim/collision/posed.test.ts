import { describe, expect, test } from 'vitest';
import * as lib from '../../../../src/engine/sim/collision/index.ts';
import { heading } from '../../../../src/engine/sim/turns.ts';
import { apart, gap, holds, intersect, march, step, v } from './brute-force.ts';
import { around, forScenes, KINDS, MAKERS, ORIGIN, polar } from './scenes.ts';

const { castPosed, circle, overlapsPosed, place, pose, posed, push, rect, translate } = lib;

/** The shape in a pose, by real trigonometry and without the library. */
function turned(shape, move, turns, pivot) {
  const at = (p) =>
    step(
      step(pivot, move, 1),
      polar(Math.atan2(p.y - pivot.y, p.x - pivot.x) + 2 * Math.PI * turns, apart(p, pivot)),
      1,
    );
  const { kind, min, size } = shape;
  if (kind === 'compound')
    return { kind, parts: shape.parts.map((part) => turned(part, move, turns, pivot)) };
  if (kind === 'point') return { kind, at: at(shape.at) };
  if (kind === 'segment') return { kind, a: at(shape.a), b: at(shape.b) };
  if (kind === 'circle') return { kind, centre: at(shape.centre), radius: shape.radius };
  const points = shape.points ?? [ORIGIN, v(size.x, 0), size, v(0, size.y)].map((p) => step(min, p, 1));
  return { kind: 'polygon', points: points.map(at) };
}

function targetOf(random, kind) {
  const shape = MAKERS[kind](random, 14);
  const terms = [around(random, 4), random.between(-2, 2), around(random, 4)];
  return { shape, terms, target: posed(shape, pose(...terms)), truth: turned(shape, ...terms) };
}

test('a heading is the cosine and sine of its angle, and exact at quarter turns', () => {
  for (let turns = -3; turns < 3; turns += 0.0137) {
    expect(apart(heading(turns), polar(2 * Math.PI * turns, 1))).toBeLessThan(1e-14);
  }
  expect([0, 0.25, 0.5, -0.25].map(heading)).toEqual([v(1, 0), v(0, 1), v(-1, 0), v(0, -1)]);
});

describe.each(KINDS)('a %s in a pose', (kind) => {
  test('is met where brute force meets it, and where a copy in that place is met', () => {
    forScenes((random) => {
      const { target, truth } = targetOf(random, kind);
      const start = polar(random.between(0, 7), 60);
      const mover = translate(MAKERS[random.pick(['circle', 'rect', 'polygon'])](random, 10), start);
      const move = step(ORIGIN, step(around(random, 12), start, -1), random.between(0.6, 2));
      const expected = march(mover, move, truth);
      if (expected === undefined) return false;
      const found = castPosed(mover, move, target);
      expect(found === null).toBe(expected === null);
      if (!found) return false;
      expect(found.distance).toBeCloseTo(expected, 4);
      expect(holds(truth, found.point, 1e-5)).toBe(true);
      expect(
        apart(found.normal, lib.cast(mover, move, place(target.shape, target.pose)).normal),
      ).toBeLessThan(1e-6);
      return true;
    });
  });

  test('overlaps what brute force says it does', () => {
    forScenes((random) => {
      const { target, truth } = targetOf(random, kind);
      const other = translate(MAKERS[random.pick(['circle', 'rect'])](random, 16), around(random, 22));
      expect(overlapsPosed(other, target)).toBe(intersect(other, truth));
      return intersect(other, truth);
    });
  });

  test('pushes a disc that it would run into, and leaves it touching', () => {
    forScenes((random) => {
      const {
        shape,
        terms: [move, turns, pivot],
        target,
        truth,
      } = targetOf(random, kind);
      const [slide, spin] = [around(random, 5), random.between(-0.01, 0.01)];
      const termsAt = (share) => [step(move, slide, share), turns + spin * share, pivot];
      // A disc a little way off the face that leads.
      const far = circle(polar(Math.atan2(slide.y, slide.x), 80), 9);
      const back = step(ORIGIN, far.centre, -1);
      const reach = march(far, back, truth);
      if (!reach) return false;
      const disc = translate(far, step(ORIGIN, back, (reach - random.between(0.1, 4)) / 80));

      const gaps = Array.from({ length: 41 }, (_, at) =>
        gap(disc, ORIGIN, turned(shape, ...termsAt(at / 40))),
      );
      const found = push(disc, target, pose(...termsAt(1)));
      // The straight path strays from the true arc by no more than this.
      if (Math.abs(Math.min(...gaps)) > 0.1) expect(found !== null).toBe(Math.min(...gaps) < 0);
      if (!found) return false;
      const arrived = turned(shape, ...termsAt(1));
      expect(gap(disc, found.move, arrived)).toBeCloseTo(0, 5);
      expect(holds(arrived, found.point, 1e-5)).toBe(true);
      expect(apart(step(found.point, found.normal, 9), step(disc.centre, found.move, 1))).toBeLessThan(1e-5);
      return true;
    });
  });
});

test('a push cannot be jumped, however thin and fast the target', () => {
  const blade = posed(lib.segment(v(0, -5), v(0, 5)), pose(ORIGIN));
  const { move, normal } = push(circle(v(10, 0), 1), blade, pose(v(1000, 0)), 0.5);
  expect([move.x, move.y, normal.x]).toEqual([991.5, 0, 1]);
});

test('a rect stays one until it is turned', () => {
  const box = rect(ORIGIN, v(2, 1));
  expect(place(box, pose(v(3, 0), 1))).toEqual(rect(v(3, 0), v(2, 1)));
  expect(place(box, pose(ORIGIN, 0.25)).points).toEqual([v(0, 0), v(0, 2), v(-1, 2), v(-1, 0)]);
});

test('a pose that is not finite is refused', () => {
  expect(() => pose(v(NaN, 0))).toThrow(/move needs a finite x and y/);
  expect(() => pose(ORIGIN, Infinity)).toThrow(/turns must be a finite number/);
});
