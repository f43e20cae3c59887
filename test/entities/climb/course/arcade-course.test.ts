// Each rule of Arcade's and Duel's courses, checked on the parts as they are laid.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Course } from '../../../../src/entities/climb/course/course.ts';
import { isStep } from '../../../../src/entities/climb/platform.ts';
import { ARCADE_1 } from '../../../../src/entities/climb/rules/v1/arcade.ts';
import { DUEL_1 } from '../../../../src/entities/climb/rules/v1/duel.ts';
import { emptyWorld, partsOf } from '../../../../src/entities/climb/world.ts';

const HEIGHT = 120_000;
const { deck } = ARCADE_1.course.patterns;
const pairs = (list) => list.slice(1).map((upper, index) => [list[index], upper]);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const across = (a, b) => Math.min(Math.abs(a.x - b.x), 540 - Math.abs(a.x - b.x));
const lowY = (part) => part.lift?.min ?? part.y;
const highY = (part) => part.lift?.max ?? part.y;

/** The box that a part can ever be in, with a UFO's beam. */
const reachOf = (part) => ({
  name: `${part.variant} at ${lowY(part)}`,
  left: (part.patrol?.min ?? part.x) - part.width / 2,
  right: (part.patrol?.max ?? part.x) + part.width / 2,
  bottom: lowY(part) - part.height / 2 - (part.beam?.height ?? 0),
  top: highY(part) + part.height / 2,
});

function lay(rules, seed) {
  const world = emptyWorld();
  new Course(rules, seed, world).layUpTo(HEIGHT, 0);
  const steps = world.platforms.filter((platform) => isStep(platform.rules));
  return { ...world, seed, steps, all: partsOf(world) };
}

/** Where `pattern` lies in a course, found by the kinds and places of its platforms. */
function findPattern({ platforms }, { tiers }) {
  let rise = -tiers[0].gap;
  const plan = tiers.flatMap((tier) => {
    rise += tier.gap;
    return (tier.platforms ?? []).map(([variant, x]) => ({ variant, x, rise }));
  });
  const matchesAt = (start, mirrored) =>
    plan.every(({ variant, x, rise }, index) => {
      const platform = platforms[start + index];
      return (
        platform?.variant === variant &&
        lowY(platform) === lowY(platforms[start]) + rise &&
        (platform.patrol?.start ?? platform.x) === (mirrored ? 540 - x : x)
      );
    });
  return platforms.flatMap(({ y }, start) =>
    [false, true]
      .filter((mirrored) => matchesAt(start, mirrored))
      .map((mirrored) => ({ y, mirrored, next: start + plan.length })),
  );
}

const seeds = fc.sample(fc.noBias(fc.nat(0xffff_ffff)), { seed: 5, numRuns: 40 });
const arcade = seeds.map((seed) => lay(ARCADE_1, seed));
const duel = seeds.slice(0, 10).map((seed) => lay(DUEL_1, seed));

/** `findFaults` lists what breaks a rule in one course. */
function rule(name, courses, findFaults) {
  it(name, () => {
    const faults = courses.flatMap((course) => findFaults(course).map((fault) => [course.seed, fault]));
    expect(faults.slice(0, 3)).toEqual([]);
  });
}

describe.each([
  ['Arcade', arcade],
  ['Duel', duel],
])('a course of %s', (_, courses) => {
  rule('has a step within a jump of each, wherever the lifts are', courses, ({ steps }) =>
    pairs(steps)
      .filter(([a, b]) => lowY(b) - lowY(a) > 250 || highY(b) - lowY(a) > 290)
      .map((pair) => pair.map(reachOf)),
  );

  rule('keeps its levels 60 px apart', courses, ({ platforms }) =>
    pairs(platforms)
      .filter(([a, b]) => lowY(b) !== lowY(a) && lowY(b) - lowY(a) < 60)
      .map((pair) => pair.map(reachOf)),
  );

  rule('stays on the page', courses, ({ all }) =>
    all.map(reachOf).filter(({ left, right }) => left < 0 || right > 540),
  );

  rule('has no overlaps, but for monsters that roam', courses, ({ all }) => {
    const boxes = all
      .filter((part) => part.kind !== 'monster' || !part.patrol)
      .map(reachOf)
      .sort((a, b) => a.bottom - b.bottom);
    return boxes.flatMap((a, index) =>
      boxes
        .slice(index + 1, index + 9)
        .filter((b) => b.bottom < a.top && b.left < a.right && a.left < b.right)
        .map((b) => [a, b]),
    );
  });
});

describe('a course of Arcade', () => {
  rule('keeps thorns and still monsters out of a bounce from a free step below', arcade, (course) => {
    const thorns = course.platforms.filter(({ rules }) => rules.hurts);
    return [...thorns, ...course.monsters.filter(({ patrol }) => !patrol)]
      .filter((danger) => {
        const isFree = (step) =>
          !course.monsters.some(({ x, bottom }) => x === step.x && bottom === step.top);
        const below = course.steps.findLast((step) => highY(step) + 15 < danger.bottom);
        return isFree(below) && (below.patrol || across(below, danger) < 24 + danger.width / 2);
      })
      .map(reachOf);
  });

  rule('keeps hazards out of a bounce from the middle of any step', arcade, ({ hazards, steps }) =>
    hazards.flatMap((hazard) => {
      const { left, right, bottom, top } = reachOf(hazard);
      return steps
        .filter((step) => highY(step) + 15 + 400 > bottom && step.y < top)
        .filter((step) => step.patrol || across(step, { x: (left + right) / 2 }) < (right - left) / 2 + 24)
        .map((step) => [reachOf(hazard), reachOf(step)]);
    }),
  );

  const kinds = [...ARCADE_1.specialPlatforms, ...ARCADE_1.items, ...ARCADE_1.monsters];
  it.each(kinds)('brings in the $variant soon after $fromHeight px', ({ variant, fromHeight }) => {
    const firsts = arcade.map(({ all }) =>
      Math.min(...all.filter((part) => part.variant === variant).map(lowY)),
    );
    expect(Math.min(...firsts)).toBeGreaterThanOrEqual(fromHeight);
    expect(Math.max(...firsts)).toBeLessThan(fromHeight + 7000);
  });

  it('gets sparser, less plain and more dangerous up to 60,000 px', () => {
    const bands = [0, 15_000, 30_000, 45_000, 60_000].map((from) => {
      const within = (list) => arcade.flatMap(list).filter(({ y }) => y >= from && y < from + 15_000);
      const platforms = within((course) => course.platforms);
      const steps = within((course) => course.steps).length;
      return {
        steps,
        special: mean(platforms.map(({ variant }) => Number(variant !== 'normal'))),
        dangersPerStep: within(({ monsters, hazards }) => [...monsters, ...hazards]).length / steps,
      };
    });
    for (const [lower, upper] of pairs(bands.slice(0, 4))) {
      expect(upper.steps).toBeLessThan(lower.steps);
      expect(upper.dangersPerStep).toBeGreaterThan(lower.dangersPerStep);
    }
    expect(bands[4].special).toBeGreaterThan(2 * bands[0].special);
  });

  it('has faster patrols higher up', () => {
    const moving = arcade[0].platforms.filter(({ patrol }) => patrol);
    const speeds = moving.map(({ patrol }) => 125 * Math.abs(patrol.velocity));
    expect(speeds).toEqual(moving.map(({ y }) => expect.closeTo(90 * (1 + y / 100_000), 6)));
  });

  it.each(deck)('lays the $name both ways round, each time with a breather after it', (pattern) => {
    const places = arcade.flatMap((course) => findPattern(course, pattern).map((at) => ({ ...at, course })));
    expect(new Set(places.map(({ course }) => course)).size).toBe(arcade.length);
    expect(new Set(places.map(({ mirrored }) => mirrored)).size).toBe(2);
    for (const { y, next, course } of places) {
      expect(y).toBeGreaterThan(pattern.fromHeight);
      expect(y).toBeLessThan((pattern.untilHeight ?? Infinity) + 300);
      const breather = course.platforms.slice(next, next + 3);
      const isOnBreather = ({ bottom }) => breather.some(({ top }) => top === bottom);
      expect(breather.map(({ variant }) => variant)).toEqual(['normal', 'normal', 'normal']);
      expect(breather[2].y - breather[0].y).toBeLessThanOrEqual(280);
      expect(course.monsters.some(isOnBreather)).toBe(false);
    }
  });
});

it('a course of Duel has platforms that cannot hurt, and nothing else', () => {
  const variants = new Set(duel.flatMap(({ all }) => all.map(({ variant }) => variant)));
  expect([...variants].sort()).toEqual([
    'broken',
    'countdown',
    'disappearing',
    'moving',
    'normal',
    'vertical',
  ]);
});
