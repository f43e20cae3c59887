// Seeded random shapes, for the tests that compare the library with brute force.
import fc from 'fast-check';
import { expect } from 'vitest';
import * as lib from '../../../../src/engine/sim/collision/index.ts';
import { Random } from '../../../../src/engine/sim/random.ts';
import { v } from './brute-force.ts';

const { translate } = lib;
export const ORIGIN = v(0, 0);
const RUNS = Number(process.env.COLLISION_RUNS ?? 40);
export const polar = (angle, radius) => v(Math.cos(angle) * radius, Math.sin(angle) * radius);
export const around = (random, reach) =>
  polar(random.between(0, 2 * Math.PI), random.between(0.3, 1) * reach);

// Each lies about the origin, and roughly within `size` of it.
export const MAKERS = {
  point: () => lib.point(ORIGIN),
  segment: (random, size) => lib.segment(around(random, size), around(random, size)),
  circle: (random, size) => lib.circle(ORIGIN, random.between(0.5, 1) * size),
  rect: (random, size) =>
    lib.rect(v(-size / 2, -size / 2), v(random.between(0.7, 1.4) * size, random.between(0.7, 1.4) * size)),
  polygon(random, size) {
    const count = random.integer(3, 8);
    const angle = (i) => (2 * Math.PI * (i + random.between(0, 0.4))) / count;
    const points = Array.from({ length: count }, (_, i) => polar(angle(i), random.between(0.35, 1) * size));
    return lib.polygon(random.chance(0.5) ? points : points.reverse());
  },
  compound(random, size) {
    const part = (kinds) =>
      translate(MAKERS[random.pick(kinds)](random, size * 0.7), around(random, size * 0.4));
    const solids = ['circle', 'rect', 'polygon'];
    return lib.compound([part(solids), lib.compound([part(solids), part([...solids, 'point', 'segment'])])]);
  },
};
export const KINDS = Object.keys(MAKERS);
export const hasArea = (kind) => kind !== 'point' && kind !== 'segment';

/** `check` returns true where its scene tested something, and some scenes must. */
export function forScenes(check) {
  let telling = 0;
  const property = fc.property(fc.noBias(fc.nat()), (seed) => void (check(new Random(seed)) && telling++));
  fc.assert(property, { seed: 3, numRuns: RUNS, endOnFailure: true });
  expect(telling).toBeGreaterThan(RUNS / 10);
}
