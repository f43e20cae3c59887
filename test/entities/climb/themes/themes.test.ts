// What every world must hold to. Each world's own ways are tested in the file of its name.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { createClimbBot } from '../../../../src/entities/climb/bot/climb-bot.ts';
import { chapterAt, drawChapters } from '../../../../src/entities/climb/chapters.ts';
import { ClimbGame } from '../../../../src/entities/climb/climb-game.ts';
import { Course } from '../../../../src/entities/climb/course/course.ts';
import { CHAPTER_NAMES } from '../../../../src/entities/climb/kinds.ts';
import { isStep } from '../../../../src/entities/climb/platform.ts';
import { ARCADE_2 } from '../../../../src/entities/climb/rules/v2/arcade.ts';
import { THEMES } from '../../../../src/entities/climb/rules/v2/themes/index.ts';
import { rulesFrom } from '../../../../src/entities/climb/start.ts';
import { emptyWorld, partsOf } from '../../../../src/entities/climb/world.ts';

const { chapterHeight, finale } = ARCADE_2.tour;
const LEAST_WARNING = secondsToTicks(0.6);
const seeds = fc.sample(fc.noBias(fc.nat(0xffff_ffff)), { seed: 8, numRuns: 20 });
const lap = (seed, index = 0) => drawChapters(ARCADE_2, seed).slice(8 * index, 8 * index + 8);
const names = (chapters) => chapters.map(({ name }) => name);

/** The sloppy bot climbs one world, with hearts enough. `watch` sees each tick. */
function climb(theme, seed, watch, { headStart = 30_000, skill = 'sloppy' } = {}) {
  const game = new ClimbGame(rulesFrom(ARCADE_2, { theme, headStart }), seed);
  game.leader.hearts = 99;
  const bot = createClimbBot(game, { skill });
  while (game.itinerary.index === 0 && game.state === 'playing' && game.tick < secondsToTicks(120)) {
    const command = bot();
    watch(game, game.step(command), command);
  }
  return game;
}

describe('the order of the worlds', () => {
  it('begins in the notebook, and has each of the eight once in a lap', () => {
    for (const chapters of seeds.flatMap((seed) => [lap(seed), lap(seed, 1)])) {
      expect(chapters[0].name).toBe('notebook');
      expect(names(chapters).sort()).toEqual(CHAPTER_NAMES.toSorted());
    }
  });

  it('can bring any other world second', () => {
    const seconds = Array.from({ length: 60 }, (_, seed) => lap(seed)[1].name);
    expect(new Set(seconds).size).toBe(7);
  });

  it("adds another world's rule to each, once all eight have been met", () => {
    for (const seed of seeds) {
      expect(lap(seed).filter(({ guest }) => guest)).toEqual([]);
      expect(names(lap(seed, 1).filter(({ guest, theme }) => !guest || guest === theme))).toEqual([]);
    }
  });
});

it('no two worlds share a monster', () => {
  const variants = THEMES.flatMap(({ monsters, boss }) => [...monsters, boss]).map(({ variant }) => variant);
  expect(new Set(variants).size).toBe(3 * CHAPTER_NAMES.length);
});

describe('a course over two laps', () => {
  const courses = seeds.map((seed) => {
    const world = emptyWorld();
    const course = new Course(ARCADE_2, seed, world);
    course.layUpTo(16 * chapterHeight, 0);
    return { ...world, seed, chapters: course.chapters };
  });
  const faults = (find) =>
    courses
      .flatMap((course) => find(course).map(({ variant, y }) => `${variant} at ${y}, seed ${course.seed}`))
      .slice(0, 5);

  it('has a step within a jump of each', () => {
    const outOfReach = ({ platforms, chapters }) => {
      const steps = platforms.filter(({ rules }) => isStep(rules)).sort((a, b) => a.y - b.y);
      return steps.slice(1).filter((step, index) => {
        const jumps = [steps[index], step].map(({ y }) => chapterAt(chapters, y).motion.jump.height);
        return step.top - steps[index].top > Math.min(...jumps) - 20;
      });
    };
    expect(faults(outOfReach)).toEqual([]);
  });

  it('stays on the page', () => {
    expect(faults((course) => partsOf(course).filter(({ left, right }) => left < 0 || right > 540))).toEqual(
      [],
    );
  });

  it('has no platform on top of another', () => {
    const overlap = (a, b) => b.bottom < a.top && a.bottom < b.top && b.left < a.right && a.left < b.right;
    const covered = ({ platforms }) =>
      platforms.filter((one, index) =>
        platforms.slice(index + 1, index + 6).some((other) => overlap(one, other)),
      );
    expect(faults(covered)).toEqual([]);
  });

  it('leaves each finale to its boss', () => {
    const isInFinale = ({ y }) => y % chapterHeight > chapterHeight - finale.height + 400;
    expect(faults(({ monsters, items }) => [...monsters, ...items].filter(isInFinale))).toEqual([]);
  });
});

describe.each(THEMES)('the world $name', ({ name, monsters, patterns, boss }) => {
  it('has two monsters and five patterns', () => {
    expect([monsters.length, new Set(patterns.map((pattern) => pattern.name)).size]).toEqual([2, 5]);
  });

  it('has monsters and a boss that act, and show it for 0.6 s first', () => {
    const [shownAt, acted, warnings] = [new Map(), new Set(), []];
    for (const seed of seeds.slice(0, 4)) {
      climb(name, seed, ({ tick, attacks }, events) => {
        for (const { type, id, variant } of events) {
          if (type === 'monster-wound-up' || type === 'attack-warned') shownAt.set(`${seed} ${id}`, tick);
          if (type === 'attack-warned') acted.add(attacks.find((one) => one.id === id)?.rules.enemy);
          if (type !== 'monster-acted') continue;
          acted.add(variant);
          warnings.push(tick - shownAt.get(`${seed} ${id}`));
        }
      });
    }
    expect([...acted]).toEqual(expect.arrayContaining([...monsters, boss].map(({ variant }) => variant)));
    expect(Math.min(...warnings)).toBeGreaterThanOrEqual(LEAST_WARNING);
  });

  it('ends with its finale, which pays, and takes its boss away', () => {
    const seen = [];
    const game = climb(name, 1, (_, events) =>
      seen.push(...events.filter(({ type }) => type.startsWith('finale'))),
    );
    expect(seen).toMatchObject([
      { type: 'finale-began', name },
      { type: 'finale-passed', name, stars: seen[1]?.isUnhurt ? finale.unhurtStars : finale.stars },
    ]);
    expect(game.monsters.map(({ variant }) => variant)).not.toContain(boss.variant);
  });

  it('lays the same course, however it is played', () => {
    const [sloppy, skilled] = ['sloppy', 'skilled'].map((skill) => {
      const laid = new Map();
      const note = (game) => {
        for (const { id, variant } of partsOf(game)) if (id % 2 === 0) laid.set(id, variant);
        for (const { id, x, y } of game.stars)
          if (id % 2 === 0 && y > game.cameraY + 1200) laid.set(-id, [x, y]);
      };
      climb(name, 2, (game) => game.tick % 8 === 0 && note(game), { skill });
      return laid;
    });
    const shared = [...sloppy].filter(([id]) => skilled.has(id));
    expect(shared.length).toBeGreaterThan(100);
    expect(shared).toEqual(shared.map(([id]) => [id, skilled.get(id)]));
  });

  it('plays on in a clone just as in the game, which the clone leaves alone', () => {
    let clone;
    const played = climb(name, 3, (game, _, command) => {
      clone?.step(command);
      if (game.tick % 200 !== 0) return;
      if (clone) expect(clone.snapshot()).toEqual(game.snapshot());
      const stray = game.clone();
      for (let tick = 0; tick < 100; tick++) stray.step({ steer: 1, fire: true });
      clone = game.clone();
    });
    expect(played.snapshot()).toEqual(climb(name, 3, () => {}).snapshot());
  });
});
