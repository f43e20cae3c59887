import { describe, expect, test } from 'vitest';
import * as lib from '../../../../src/engine/sim/collision/index.ts';
import { step, v } from './brute-force.ts';

const { cast, circle, compound, overlaps, point, polygon, rect, segment, translate } = lib;
const box = (x, y, width, height) => rect(v(x, y), v(width, height));
const close = (x, y) => v(expect.closeTo(x, 6), expect.closeTo(y, 6));
const hit = (distance, [x, y], side = 'outside') =>
  expect.objectContaining({ distance: expect.closeTo(distance, 6), normal: close(x, y), side });

const brick = box(0, 0, 10, 10);
const bricks = compound([brick, box(10, 0, 10, 10)]);
const capsule = compound([box(0, -5, 40, 10), compound([circle(v(0, 0), 5), circle(v(40, 0), 5)])]);
const cross = compound([box(-10, -2, 20, 4), box(-2, -10, 4, 20)]);
const frame = compound([box(0, 0, 9, 4), box(0, 5, 9, 4), box(0, 0, 4, 9), box(5, 0, 4, 9)]);
const floor = segment(v(0, 0), v(10, 0));
const { SQRT2, SQRT1_2 } = Math;

// prettier-ignore
test.each([
  ['a ball slides over the seam between flush bricks', circle(v(5, 12), 2), v(12, 0), bricks, null],
  ['a box slides over the seam', box(2, 10, 3, 3), v(12, 0), bricks, null],
  ['a sunken ball does not catch on the seam', circle(v(5, 11), 2), v(10, 0), bricks, null],
  ['a point cannot slip down the seam', point(v(10, 15)), v(0, -9), bricks, hit(5, [0, 1])],
  ['a ball within crosses the seam', circle(v(5, 5), 2), v(30, 0), bricks, hit(13, [-1, 0], 'inside')],
  ['a ball on an exact corner', circle(v(-5, -5), 1), v(9, 9), brick, hit(5 * SQRT2 - 1, [-SQRT1_2, -SQRT1_2])],
  ['a box on an exact corner lands on top', box(-3, 12, 1, 1), v(4, -4), brick, hit(2 * SQRT2, [0, 1])],
  ['a point that grazes a corner', point(v(-1, 9)), v(2, 2), brick, null],
  ['a path parallel to an edge', point(v(-5, 1)), v(20, 0), floor, null],
  ['a path along an edge', point(v(-5, 10)), v(20, 0), brick, null],
  ['a path end on to a segment', point(v(-5, 0)), v(20, 0), floor, hit(5, [-1, 0])],
  ['a start a rounding error short of a wall', circle(v(-1 - 1e-9, 5), 1), v(3, 0), brick, hit(0, [-1, 0])],
  ['a start a rounding error into a wall', circle(v(-1 + 1e-9, 5), 1), v(3, 0), brick, hit(0, [-1, 0])],
  ['touching and leaving', circle(v(-1 + 1e-9, 5), 1), v(-3, 0), brick, null],
  ['a start on a segment', point(v(5, 0)), v(0, 1), floor, hit(0, [0, -1])],
  ['a path that ends in touch', circle(v(-4, 5), 1), v(3, 0), brick, hit(3, [-1, 0])],
  ['a zero-length move', circle(v(-1, 5), 1), v(0, 0), brick, null],
  ['a zero-length segment', circle(v(-4, 0), 1), v(9, 0), segment(v(0, 0), v(0, 0)), hit(3, [-1, 0])],
  ['a zero-length edge', circle(v(-4, 0), 1), v(9, 0), polygon([v(0, 0), v(0, 0), v(5, 2), v(5, -2)]), hit(3, [-1, 0])],
  ['a million pixels out', circle(v(1e6 - 4, 1e6 + 5), 1), v(9, 0), translate(brick, v(1e6, 1e6)), hit(3, [-1, 0])],
  ['a million pixels in one move', circle(v(-1e6, 0), 1), v(2e6, 0), circle(v(0, 0), 1), hit(1e6 - 2, [-1, 0])],
  ['a capsule is left at its outline', circle(v(20, 0), 2), v(40, 0), capsule, hit(23, [-1, 0], 'inside')],
  ['a ball that exactly fits a capsule', circle(v(20, 0), 5), v(40, 0), capsule, hit(20, [-1, 0], 'inside')],
  ['a notch that no part has', circle(v(0, 0), 1), v(5, 5), cross, hit(2 * SQRT2 - 1, [-SQRT1_2, -SQRT1_2], 'inside')],
  ['a box around a hole is not within', box(2, 2, 5, 5), v(2.5, 0), frame, null],
  ['a mover that contains the target', brick, v(9, 0), circle(v(5, 5), 1), hit(4, [-1, 0], 'inside')],
  ['a part overlap reports only what is new', circle(v(0, 5), 2), v(20, 0), brick, hit(8, [-1, 0], 'inside')],
])('%s', (_, mover, move, target, expected) => {
  expect(cast(mover, move, target)).toEqual(expected);
});

test('`inside` on a path through a shape gives the exit, if the mover ever fits', () => {
  expect(cast(circle(v(-20, 0), 2), v(90, 0), capsule, 'inside')).toEqual(hit(63, [-1, 0], 'inside'));
  expect(cast(circle(v(-20, 0), 6), v(90, 0), capsule, 'inside')).toBeNull();
});

test('a ball pinched between paddle and wall meets each at once, and can leave between them', () => {
  const ball = circle(v(47, 0), 2);
  const wall = box(49, -50, 10, 100);
  expect(cast(ball, v(3, 1), wall)).toEqual(hit(0, [-1, 0]));
  expect(cast(ball, v(-3, 1), capsule)).toEqual(hit(0, [1, 0]));
  expect(cast(ball, v(0, 9), compound([capsule, wall]))).toBeNull();
});

test('a ball at any speed never ends up in what it bounces among', () => {
  const solids = [
    capsule,
    polygon([v(-30, 20), v(0, 30), v(30, 20), v(0, 45)]),
    translate(bricks, v(0, -30)),
  ];
  const room = box(-50, -50, 110, 110);
  let [centre, move] = [v(-20, -20), v(7e5, 3e5)];
  for (let bounce = 0; bounce < 2000; bounce++) {
    const ball = circle(centre, 3);
    expect(solids.some((solid) => overlaps(ball, solid))).toBe(false);
    const contacts = [room, ...solids].flatMap((target) => cast(ball, move, target) ?? []);
    const [{ distance, normal }] = contacts.sort((a, b) => a.distance - b.distance);
    centre = step(centre, move, distance / Math.hypot(move.x, move.y));
    move = step(move, normal, -2 * (move.x * normal.x + move.y * normal.y));
  }
});

test('shapes overlap when they share more than a touch', () => {
  expect(overlaps(brick, box(10, 0, 5, 5))).toBe(false);
  expect(overlaps(capsule, translate(capsule, v(0, 0)))).toBe(true);
  expect(overlaps(point(v(10, 5)), bricks)).toBe(true);
});

describe('making a shape', () => {
  test.each([
    [() => point(v(NaN, 0)), /point needs a finite x and y/],
    [() => segment(v(0, 0), undefined), /segment's end/],
    [() => circle(v(0, 0), -1), /radius .* not negative/],
    [() => box(0, 0, 1, -1), /height .* not negative/],
    [() => polygon([v(0, 0), v(1, 1)]), /at least 3 points/],
    [() => compound([v(0, 0)]), /must be a shape/],
    [() => cast(brick, v(Infinity, 0), brick), /move needs a finite/],
    [() => cast(brick, v(1, 0), brick, 'all'), /filter must be/],
  ])('refuses bad input: %#', (make, message) => expect(make).toThrow(message));

  test('copies what it is given', () => {
    const centre = v(1, 2);
    const ball = circle(centre, 3);
    centre.x = 9;
    expect(ball.centre).toEqual(v(1, 2));
  });
});
