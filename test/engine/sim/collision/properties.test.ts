import { describe, expect, test } from 'vitest';
import * as lib from '../../../../src/engine/sim/collision/index.ts';
import { apart, holds, intersect, march, rimPoints, step, v } from './brute-force.ts';
import { around, forScenes, hasArea, KINDS, MAKERS, ORIGIN, polar } from './scenes.ts';

const { cast, overlaps, translate } = lib;

function approach(random, moverKind, targetKind, sizes = [10, 10]) {
  const start = around(random, 50);
  const target = MAKERS[targetKind](random, sizes[1]);
  // Two points meet only when aimed exactly.
  const aim = random.chance(0.5) ? ORIGIN : around(random, 12);
  const move = step(ORIGIN, step(aim, start, -1), random.between(0.6, 2));
  return { mover: translate(MAKERS[moverKind](random, sizes[0]), start), move, target };
}

const shiftAt = (move, distance) => step(ORIGIN, move, distance / apart(move, ORIGIN));

function expectTouch({ distance, point, normal }, mover, move, target) {
  expect(holds(target, point, 1e-5)).toBe(true);
  expect(holds(mover, step(point, shiftAt(move, distance), -1), 1e-5)).toBe(true);
  expect(apart(normal, ORIGIN)).toBeCloseTo(1, 9);
  expect(normal.x * move.x + normal.y * move.y).toBeLessThan(0);
}

/** No point of `shape` close by lies beyond the line through `point` that `outward` faces from. */
function expectTangent(shape, point, outward) {
  const angle = Math.atan2(outward.y, outward.x);
  for (const tilt of [-1.55, 0, 1.55])
    expect(holds(shape, step(point, polar(angle + tilt, 1e-4), 1))).toBe(false);
}

describe.each(KINDS.flatMap((a) => KINDS.map((b) => [a, b])))('%s against %s', (moverKind, targetKind) => {
  test('from outside, agrees with brute force', () => {
    forScenes((random) => {
      const { mover, move, target } = approach(random, moverKind, targetKind);
      expect(overlaps(mover, target)).toBe(intersect(mover, target));
      const expected = intersect(mover, target) ? undefined : march(mover, move, target);
      if (expected === undefined) return false;
      const found = cast(mover, move, target);
      expect(cast(mover, move, target, 'outside')).toEqual(found);
      expect(found === null).toBe(expected === null);
      if (!found) return false;
      expect(found.side).toBe('outside');
      expect(found.distance).toBeCloseTo(expected, 4);
      expectTouch(found, mover, move, target);
      expectTangent(target, found.point, found.normal);
      expectTangent(
        translate(mover, shiftAt(move, found.distance)),
        found.point,
        step(ORIGIN, found.normal, -1),
      );
      return true;
    });
  });

  const nestings = [hasArea(targetKind) && 'mover', hasArea(moverKind) && 'target'].filter(Boolean);
  test.each(nestings)('with the %s within the other, agrees with brute force', (within) => {
    forScenes((random) => {
      const isMover = within === 'mover';
      const mover = MAKERS[moverKind](random, isMover ? 4 : 30);
      const target = MAKERS[targetKind](random, isMover ? 30 : 4);
      const [inner, outer, sign] = isMover ? [mover, target, 1] : [target, mover, -1];
      const move = around(random, 40);
      const samples = rimPoints(inner, 6);
      const isHeld = (distance) =>
        samples.every((p) => holds(outer, step(p, shiftAt(move, distance), sign), 1e-5));
      // Starts with room to spare, so that no corner can be hiding between two samples.
      if (!rimPoints(lib.circle(ORIGIN, 6), 90).every((p) => holds(outer, p))) return false;
      expect(overlaps(mover, target)).toBe(true);
      const found = cast(mover, move, target);
      const free = found?.distance ?? apart(move, ORIGIN);
      for (const share of [0.25, 0.5, 0.75, 1]) expect(isHeld(free * share)).toBe(true);
      if (!found) return false;
      expect(cast(mover, move, target, 'inside')).toEqual(found);
      expectTouch(found, mover, move, target);
      const onOuter = isMover ? found.point : step(found.point, shiftAt(move, found.distance), -1);
      // The open may be a thin notch, so every way out across the tangent is tried.
      const out = Math.atan2(-sign * found.normal.y, -sign * found.normal.x);
      const ways = Array.from({ length: 1001 }, (_, i) => polar(out + (i / 1000 - 0.5) * 3.14, 1e-4));
      expect(ways.some((way) => !holds(outer, step(onOuter, way, 1)))).toBe(true);
      return true;
    });
  });

  test('swapping the shapes, or moving both a million pixels, gives the matching contact', () => {
    forScenes((random) => {
      const sizes = random.pick([
        [10, 10],
        [3, 25],
        [25, 3],
      ]);
      const { mover, move, target } = approach(random, moverKind, targetKind, sizes);
      const far = around(random, 1e6);
      const hits = ['outside', 'inside', 'both'].map((filter) => {
        const found = cast(mover, move, target, filter);
        const swapped = cast(target, step(ORIGIN, move, -1), mover, filter);
        const moved = cast(translate(mover, far), move, translate(target, far), filter);
        expect([swapped?.side, moved?.side]).toEqual([found?.side, found?.side]);
        if (!found) return false;
        const errors = [
          swapped.distance - found.distance,
          apart(step(swapped.point, shiftAt(move, found.distance), 1), found.point),
          apart(step(ORIGIN, swapped.normal, -1), found.normal),
          moved.distance - found.distance,
          apart(step(moved.point, far, -1), found.point),
          apart(moved.normal, found.normal),
        ];
        expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-5);
        return true;
      });
      return hits.includes(true);
    });
  });
});

test('on a grid, where ties are the rule, a shape casts the same however it is put together', () => {
  forScenes((random) => {
    const cell = (reach) => v(random.integer(-reach, reach), random.integer(-reach, reach));
    return Array.from({ length: 20 }, () => {
      const [width, height] = [random.integer(1, 4), random.integer(1, 4)];
      const whole = lib.rect(ORIGIN, v(width, height));
      const corners = [ORIGIN, v(0, height), v(width, height), v(width, 0)];
      const tiles = Array.from({ length: width * height }, (_, i) =>
        lib.rect(v(i % width, Math.floor(i / width)), v(1, 1)),
      );
      const at = cell(4);
      const mover = random.pick([
        lib.point(at),
        lib.circle(at, 1),
        lib.rect(at, v(1, 2)),
        lib.segment(at, cell(4)),
      ]);
      const move = cell(6);
      const filter = random.pick(['outside', 'inside', 'both']);
      const outcome = (target) => [
        cast(mover, move, target, filter)?.distance.toFixed(5),
        overlaps(mover, target),
      ];
      for (const target of [lib.polygon(corners), lib.compound(tiles)]) {
        expect(outcome(target), JSON.stringify({ mover, move, filter, whole })).toEqual(outcome(whole));
      }
      return outcome(whole)[0] !== undefined;
    }).includes(true);
  });
});
