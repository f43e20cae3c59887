// Each rule of the generator, checked on what `generateCourse` returns and nothing else.
import { describe, expect, it } from 'vitest';
import { generateCourse } from '../../../../src/headless.ts';

const HEIGHT = 60_000;
const top = ({ y, height }) => y + height / 2;
const bottom = ({ y, height }) => y - height / 2;
const pairs = (list, apart = 1) => list.slice(apart).map((upper, index) => [list[index], upper]);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const courses = Array.from({ length: 200 }, (_, index) => {
  // Spread over the whole range of seeds, from 0 to the last.
  const seed = Math.round((index / 199) * 0xffff_ffff);
  const all = generateCourse({ mode: 'classic', seed, height: HEIGHT });
  const ofKind = (kind) => all.filter((entity) => entity.kind === kind);
  const platforms = ofKind('platform');
  const steps = platforms.filter(({ variant }) => variant !== 'broken');
  const baseOf = (thing) => platforms.find((platform) => top(platform) === bottom(thing));
  return { seed, all, platforms, steps, items: ofKind('item'), monsters: ofKind('monster'), baseOf };
});
const everything = courses.flatMap(({ all }) => all);
const count = (variant, from, to = HEIGHT) =>
  everything.filter((e) => (e.variant === variant || e.kind === variant) && e.y >= from && e.y < to).length;

/** `findFaults` lists what breaks a rule in one course. */
function rule(name, findFaults) {
  it(name, () => {
    const faults = courses.flatMap((course) =>
      findFaults(course).map((fault) => ({ seed: course.seed, fault })),
    );
    expect(faults.slice(0, 3)).toEqual([]);
  });
}

describe('over 200 seeds × 60,000 px', () => {
  rule('the course reaches the height', ({ steps }) => (steps.at(-1).y >= HEIGHT ? [] : [steps.at(-1)]));

  rule('steps are 60–210 px apart', ({ steps }) =>
    pairs(steps).filter(([a, b]) => b.y - a.y < 60 || b.y - a.y > 210),
  );

  rule('no two platforms are closer than 60 px', ({ platforms }) =>
    pairs(platforms).filter(([a, b]) => b.y - a.y < 60),
  );

  rule('everything is wholly on the page', ({ all }) =>
    all.filter(({ x, width }) => x < width / 2 || x > 540 - width / 2),
  );

  rule('nothing overlaps, whatever the patrols do', ({ all }) =>
    pairs(all).filter(([a, b]) => bottom(b) < top(a)),
  );

  rule('a broken platform never follows another', ({ platforms }) =>
    pairs(platforms).filter((pair) => pair.every(({ variant }) => variant === 'broken')),
  );

  for (const [variant, from, length] of [
    ['broken', 0, 1000],
    ['moving', 6000, 3000],
    ['disappearing', 9000, 5000],
  ]) {
    rule(`each ${length} px from ${from} has a ${variant} platform`, ({ platforms }) => {
      const starts = Array.from(
        { length: Math.floor((HEIGHT - from) / length) },
        (_, n) => from + n * length,
      );
      const heights = platforms.filter((platform) => platform.variant === variant).map(({ y }) => y);
      return starts.filter((start) => !heights.some((y) => y >= start && y < start + length));
    });
  }

  rule('items and monsters stand on normal platforms, one to each', ({ items, monsters, baseOf }) => {
    const taken = new Set();
    return [...items, ...monsters].filter((thing) => {
      const base = baseOf(thing);
      const fits =
        base?.variant === 'normal' && Math.abs(thing.x - base.x) <= Math.max(0, 60 - thing.width / 2);
      return !fits || taken.size === taken.add(base).size;
    });
  });

  rule('any 960 px shows at most two items and two monsters, even in part', ({ items, monsters }) =>
    [...pairs(items, 2), ...pairs(monsters, 2)].filter(([first, third]) => bottom(third) - top(first) <= 960),
  );

  rule('a straight bounce from the step below never meets a monster', ({ steps, monsters, baseOf }) =>
    monsters.filter((monster) => {
      const below = steps[steps.indexOf(baseOf(monster)) - 1];
      const across = Math.abs(monster.x - below.x);
      return below.variant === 'moving' || Math.min(across, 540 - across) <= 60 + 40 + monster.width / 2;
    }),
  );

  it.each([
    ['moving', 6000],
    ['disappearing', 9000],
    ['spring', 3000],
    ['trampoline', 6000],
    ['propeller-hat', 9000],
    ['jetpack', 12000],
    ['scribble', 2000],
    ['blot', 6000],
    ['snapper', 9000],
    ['moth', 12000],
  ])('a %s appears from %d', (variant, from) => {
    expect(count(variant, 0, from)).toBe(0);
    expect(count(variant, from, from + 500)).toBeGreaterThan(0);
  });

  it('items come in the ratio 5:3:2:1', () => {
    const shares = ['spring', 'trampoline', 'propeller-hat', 'jetpack'].map(
      (variant) => (11 * count(variant, 12_100)) / count('item', 12_100),
    );
    expect(shares).toEqual([5, 3, 2, 1].map((weight) => expect.closeTo(weight, 0.5)));
  });

  it.each([
    ['item', 3000, HEIGHT, 0.25],
    ['monster', 2000, 9000, 0.08],
    ['monster', 9000, HEIGHT, 0.12],
  ])('where there is room, %ss stand from %d to %d on a share of %d', (kind, from, to, chance) => {
    const outcomes = courses.flatMap(({ all, steps }) => {
      const standingOn = new Map(all.filter((e) => e.kind !== 'platform').map((e) => [bottom(e), e]));
      const tops = [];
      return steps.flatMap((step, index) => {
        const thing = standingOn.get(top(step));
        const uncrowded = step.y - (tops.at(-2) ?? -Infinity) > 960;
        const free = kind === 'item' ? thing?.kind !== 'monster' : steps[index - 1]?.variant !== 'moving';
        if (thing?.kind === kind) tops.push(top(thing));
        const eligible = step.variant === 'normal' && step.y >= from && step.y < to && uncrowded && free;
        return eligible ? [Number(thing?.kind === kind)] : [];
      });
    });
    expect(Math.abs(mean(outcomes) - chance)).toBeLessThan(0.01);
  });

  it.each([
    ['broken', 0, 1000, 0.08],
    ['moving', 6000, 3000, 0.06],
    ['disappearing', 9000, 5000, 0.05],
  ])('a %s platform is left to chance until its interval is nearly over', (variant, from, length, chance) => {
    const outcomes = courses.flatMap(({ platforms }) =>
      pairs(platforms)
        .filter(([{ y, variant }]) => variant !== 'broken' && y >= from && (y - from) % length < length - 630)
        .map(([, next]) => next)
        .filter((next) => variant === 'broken' || next.variant !== 'broken')
        .map((next) => Number(next.variant === variant)),
    );
    expect(Math.abs(mean(outcomes) - chance)).toBeLessThan(0.01);
  });

  it('gaps start dense and widen with height', () => {
    const meanGap = (from) =>
      (200 * 3000) / (count('platform', from, from + 3000) - count('broken', from, from + 3000));
    expect(meanGap(0)).toBeLessThan(115);
    expect(meanGap(20_000)).toBeGreaterThan(130);
    expect(meanGap(50_000)).toBeGreaterThan(165);
  });
});

it('a lower course is the start of a higher one', () => {
  const { seed, all } = courses[7];
  for (const height of [0, 999, 12_345.5, 59_000]) {
    const lower = generateCourse({ mode: 'classic', seed, height });
    expect(lower.length).toBeGreaterThan(0);
    expect(lower).toEqual(all.slice(0, lower.length));
  }
});
