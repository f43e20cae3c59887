import { describe, expect, it } from 'vitest';
import { isOver } from '../../../src/engine/sim/game.ts';
import { BREAKTHROUGH_2 } from '../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { findMode } from '../../../src/entities/catalog.ts';
import { viewCourse } from '../../../src/entities/climb/course/course.ts';
import { medalOf } from '../../../src/entities/daily/medals.ts';
import { gradesOf } from '../../../src/entities/daily/stages.ts';
import { CLIMB_TWISTS, dailyNumber, twistOf, WALL_TWISTS, WEEK } from '../../../src/entities/daily/twists.ts';
import { gameOf } from '../../../src/entities/mode.ts';
import { skipClimb } from '../../../tools/sweep/breakthrough/play.ts';
import { next, play } from '../breakthrough/scene.ts';

const start = (mode, start, seed = 1, rules = 2) => gameOf(findMode(mode), { mode, rules, seed, start });
const climb = (twist, seed?) => start('arcade', { twist }, seed);

/** In the arena of its next wall. */
function enter(game) {
  skipClimb(game);
  game.step({});
  return game;
}
const walls = (twist, seed?) => enter(start('breakthrough', { twist }, seed));

/** Breaks the wall and plays on to the next climb or the end, picking the perk at `choose`. Returns the offers. */
function passWall(game, choose = 0) {
  const { number } = game.arena;
  const offers = [];
  while (game.arena.number === number && !isOver(game) && game.tick < 20_000) {
    game.hopper.hearts = 3;
    if (game.arena.phase === 'fighting')
      for (const brick of game.bricks) game.field.strike(brick, { by: 'blast', damage: Infinity });
    if (game.state === 'choosing') offers.push(game.offer);
    const [draught] = game.arena.draughts;
    game.step({ choose, steer: draught ? (draught.left + draught.right) / 2 - game.hopper.x : 0 });
  }
  return offers;
}

/** Lifts the hopper out of harm's way, a little each tick, up to `height`. */
function carry(game, height) {
  const events = [];
  while (game.leader.y < height && !isOver(game)) {
    for (const list of [game.monsters, game.attacks, game.stars, game.items]) list.length = 0;
    game.leader.y += 100;
    events.push(...game.step({}));
  }
  return events.map(({ type }) => type);
}

it('gives each weekday its twist, and each day its number', () => {
  const week = ['04', '05', '06', '07', '08', '09', '10'].map((date) => twistOf(`2027-01-${date}`));
  expect(week).toEqual(WEEK);
  expect([dailyNumber('2026-12-25'), dailyNumber('2027-01-04')]).toEqual([1, 11]);
});

it.each([
  ['arcade', { twist: 'gale' }, 1],
  ['arcade', { twist: 'giant-ball' }, 2],
  ['arcade', { twist: 'gale', headStart: 44_000 }, 2],
  ['breakthrough', { twist: 'all-bombs' }, 1],
  ['breakthrough', { twist: 'gale' }, 2],
  ['breakthrough', { twist: 'all-bombs', wall: 6 }, 2],
  ['classic', { twist: 'gale' }, 1],
])('refuses %s with %j under rules %i', (mode, options, rules) => {
  expect(() => start(mode, options, 1, rules)).toThrow();
});

describe('a climb', () => {
  const worldsOf = (game) => game.chapters.slice(0, 3);

  it.each(CLIMB_TWISTS)('with %s goes through three worlds, which differ from day to day', (twist) => {
    const tours = [1, 2, 3, 4].map((seed) => worldsOf(climb(twist, seed)).map(({ name }) => name));
    for (const names of tours) expect(new Set(names).size).toBe(3);
    expect(new Set(tours.map(String)).size).toBe(4);
  });

  it('is safe for a player who waits at the start, whichever world comes first', () => {
    const all = Array.from({ length: 50 }, (_, seed) => climb('one-heart', seed));
    const games = [...new Map(all.map((game) => [game.chapter.name, game])).values()];
    for (const game of games) play(game, 600);
    expect(games).toHaveLength(8);
    expect(games.filter(isOver).map(({ chapter }) => chapter.name)).toEqual([]);
  });

  it('is dark all the way with the lights out, and has lamps in every world', () => {
    const game = climb('lights-out');
    const lamps = viewCourse(game.rules, 1, 45_000).filter(({ variant }) => variant === 'lamp');
    expect(worldsOf(game).map(({ isDark }) => isDark)).toEqual([true, true, true]);
    expect(new Set(lamps.map(({ y }) => Math.floor(y / 15_000)))).toEqual(new Set([0, 1, 2]));
  });

  it('blows the hopper aside at once in a gale, and in every world', () => {
    const game = climb('gale');
    const { x } = game.leader;
    play(game, 125);
    expect(Math.abs(game.leader.x - x)).toBeGreaterThan(30);
    expect(worldsOf(game).filter(({ gusts }) => gusts)).toHaveLength(3);
  });

  it('ends at the first fall with one heart, and has shields in place of hearts', () => {
    const game = climb('one-heart');
    const kinds = viewCourse(game.rules, 1, 45_000).map(({ variant }) => variant);
    expect([kinds.includes('heart'), kinds.includes('shield')]).toEqual([false, true]);
    game.leader.y = -500;
    game.step({});
    expect([game.state, medalOf(game)]).toEqual(['lost', 'none']);
  });

  it('wins bronze with its first world, and notes the hearts lost in each stage', () => {
    const game = climb('gale');
    carry(game, 14_000);
    expect(medalOf(game)).toBe('none');
    game.leader.y = game.cameraY - 500;
    game.step({});
    carry(game, 15_100);
    expect(medalOf(game)).toBe('bronze');
    expect(gradesOf(game.stages.passed)).toEqual(['clean', 'hurt', 'ended', 'ahead', 'ahead', 'ahead']);
  });

  it('is won at the line, which adds points and leads to no fourth world', () => {
    const game = climb('gale');
    const types = carry(game, Infinity);
    const count = (wanted) => types.filter((type) => type === wanted).length;
    expect(['finale-passed', 'chapter-reached', 'stage-passed', 'finished'].map(count)).toEqual([3, 2, 6, 1]);
    const speed = Math.round(100 * (240 - game.tick / 125));
    expect(game).toMatchObject({ state: 'won', score: 45_000 + 100 * game.starsCaught + 3 * 2000 + speed });
  });

  it("gives gold for a share of its own course's stars", () => {
    const medalWith = (extra) => {
      const game = climb('gale');
      carry(game, Infinity);
      game.starsCaught = game.stages.gold.least + extra;
      return medalOf(game);
    };
    expect([medalWith(-1), medalWith(0)]).toEqual(['silver', 'gold']);
    const targets = [1, 2, 3, 4, 5, 6].map((seed) => climb('gale', seed).stages.gold.least);
    expect(new Set(targets).size).toBeGreaterThan(1);
  });
});

describe('six walls', () => {
  it.each(WALL_TWISTS)('with %s end in a win, with no fork, shop or endless play', (twist) => {
    const game = walls(twist);
    const medals = [1, 2, 3, 4, 5, 6].map(() => {
      expect(game.fork).toBeUndefined();
      passWall(game);
      if (!isOver(game)) enter(game);
      return medalOf({ score: 0, stages: game.stages });
    });
    expect(medals).toEqual(['none', 'bronze', 'bronze', 'bronze', 'bronze', 'silver']);
    expect(game.state).toBe('won');
    expect(medalOf({ score: game.stages.gold.least, stages: game.stages })).toBe('gold');
  });

  it('offer the same perks whatever was picked before', () => {
    const offersAfter = (choose) => {
      const game = walls('all-bombs');
      return [passWall(game, choose), passWall(enter(game), choose)].map(([first]) => first);
    };
    const offers = offersAfter(0);
    expect(new Set(offers.flat()).size).toBe(6);
    expect(offersAfter(2)).toEqual(offers);
  });

  it('have one giant ball, which breaks more with its serve than the usual ones', () => {
    const brokenBy = (game) => {
      next(game, 'served');
      return play(game, 150).filter(({ type }) => type === 'brick-broke').length;
    };
    const game = walls('giant-ball');
    expect(brokenBy(game)).toBeGreaterThan(brokenBy(walls('crumbling-floor')));
    expect(game.balls[0].radius).toBeGreaterThan(3 * BREAKTHROUGH_2.ball.radius);
  });

  it('lose the floor at each landing when it crumbles, and get it back', () => {
    const game = walls('crumbling-floor');
    const { id } = next(game, 'landed');
    game.step({});
    expect(game.floor.map((platform) => platform.id)).not.toContain(id);
    expect(next(game, 'platform-returned').variant).toBe('disappearing');
  });

  it('are made of bombs, whose blast takes one hit from each neighbour', () => {
    const game = walls('all-bombs');
    const bombs = game.bricks.filter(({ placed }) => placed.kind === 'explosive');
    expect(bombs.length).toBeGreaterThan(game.bricks.length / 2);
    const before = new Map(bombs.map((bomb) => [bomb, bomb.health]));
    const [first, ...others] = bombs;
    game.field.strike(first, { by: 'blast', damage: Infinity });
    next(game, 'exploded');
    expect(new Set(others.map((bomb) => before.get(bomb) - bomb.health))).toEqual(new Set([0, 1]));
  });

  it('are six different guardians with guardians only', () => {
    const game = walls('guardians-only');
    while (!isOver(game) && game.tick < 20_000) passWall(enter(game));
    expect(new Set(game.guardiansBeaten).size).toBe(6);
  });
});
