import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { Monster } from '../../../../src/entities/climb/monster.ts';
import { createGame } from '../../../../src/headless.ts';
import { arena, breakColumns, dropOnHead, fallingBall, next, play, typesOf } from '../scene.ts';
import { breakBricks, hover, ofType, quietArena, sweepAway } from './scene.ts';

const ROWS = ['444444444444', '444444444444'];
const withBall = () => quietArena({ rows: ROWS, kit: { balls: 1 } });
const worthOf = ({ stars }) =>
  stars.reduce((sum, { variant, worth }) => sum + (variant === 'hanging' ? 0 : worth), 0);
const inCorner = ({ placed }) => placed.row === 1 && placed.column === 0;

function diveAndLand(game) {
  game.step({ use: true });
  if (game.hopper.isDiving) next(game, 'dive-landed');
}

describe('stars', () => {
  it.each([1, 7, 40])('spill from a brick as many as a multiplier of %i', (multiplier) => {
    const game = quietArena();
    game.combo.set(multiplier);
    breakBricks(game, inCorner);
    expect(worthOf(game)).toBe(multiplier);
  });

  it('add to the score, the count and the purse when caught', () => {
    const game = quietArena();
    game.starField.spill(game.hopper, 30);
    const caught = ofType(game.step({}), 'star-caught');
    expect(caught.reduce((sum, { worth }) => sum + worth, 0)).toBe(30);
    expect(game).toMatchObject({ starsCaught: 30, purse: 30, score: 30 * game.rules.stars.points });
  });

  it('fall, rest on the floor and sink when nobody comes', () => {
    const game = quietArena();
    game.starField.spill({ x: 60, y: game.arena.floorY + 200 }, 1);
    const star = game.stars.at(-1);
    const states = new Set();
    while (!star.gone) {
      game.step({});
      states.add(star.variant);
    }
    expect([...states]).toEqual(['falling', 'resting', 'sinking']);
    expect(game.starsCaught).toBe(0);
  });

  it('keep their worth when the page is full', () => {
    const game = quietArena();
    for (let spill = 0; spill < 100; spill++)
      game.starField.spill({ x: 60, y: game.arena.barrier.bottom }, 12);
    expect(game.stars).toHaveLength(game.rules.stars.maxCount);
    expect(game.stars.reduce((sum, { worth }) => sum + worth, 0)).toBeGreaterThanOrEqual(1200);
  });

  it('hang over the risky places of a climb, and are worth the multiplier', () => {
    const game = createGame({ mode: 'breakthrough', rules: 2, seed: 1 });
    const risks = [
      ...game.climb.monsters,
      ...game.climb.platforms.filter(({ variant }) => variant !== 'normal'),
    ];
    expect(game.stars.length).toBeGreaterThan(0);
    for (const star of game.stars) expect(risks.some(({ x, y }) => x === star.x && y < star.y)).toBe(true);
    game.combo.set(5);
    expect(ofType(hover(game, game.stars[0]), 'star-caught')[0].worth).toBe(5);
  });
});

describe('the multiplier', () => {
  it('gains with each header up to a limit, and beyond it only with a smash', () => {
    const game = withBall();
    const { maxByHeaders } = game.rules.multiplier;
    expect(ofType(dropOnHead(game).events, 'multiplier-changed')).toMatchObject([
      { multiplier: 2, previous: 1 },
    ]);
    game.combo.set(maxByHeaders);
    dropOnHead(game);
    expect(game.multiplier).toBe(maxByHeaders);
    diveAndLand(game);
    dropOnHead(game);
    expect(game.multiplier).toBeGreaterThan(maxByHeaders);
  });

  it('gains with a stomp', () => {
    const game = quietArena();
    const { climb, arena } = game;
    climb.monsters.push(new Monster(999, climb.rules.tour.themes[0].monsters[0], 270, arena.floorY));
    hover(game, { x: 270, y: arena.floorY + 200 });
    next(game, 'monster-killed');
    expect(game.multiplier).toBe(2);
  });

  it('halves with a lost ball, but not with a lost twin', () => {
    const game = withBall();
    const lose = () => {
      fallingBall(game, 30, game.cameraY - 30);
      game.step({});
    };
    next(game, 'served');
    game.combo.set(12);
    game.field.split(game.balls[0]);
    lose();
    expect(game.multiplier).toBe(12);
    lose();
    expect(game.multiplier).toBe(6);
  });

  it('resets with a heart, and its best is kept', () => {
    const game = quietArena();
    game.combo.set(9);
    game.hurt(game.hopper, 'dripper');
    expect(game).toMatchObject({ multiplier: 1, bestMultiplier: 9, hearts: 2 });
  });
});

describe('the dive', () => {
  it('goes straight down whatever is steered, once for a held press', () => {
    const game = quietArena();
    play(game, 50);
    const { x } = game.hopper;
    expect(typesOf(play(game, 15, { use: true, steer: 1 }))).toEqual(['dived']);
    expect(game.hopper.x).toBe(x);
    const later = typesOf(play(game, 200, { use: true }));
    expect(later).toContain('dive-landed');
    expect(later).not.toContain('dived');
  });

  it('makes a header in its bounce a smash, with treble damage that goes through bricks', () => {
    const damageOf = (dives) => {
      const game = quietArena({ rows: ROWS, health: dives ? 6 : 3, kit: { balls: 1 } });
      next(game, 'served');
      if (dives) diveAndLand(game);
      expect(typesOf(dropOnHead(game).events).includes('smash')).toBe(dives);
      return typesOf(play(game, 70)).filter((type) => type.startsWith('brick-') || type === 'dive-missed');
    };
    expect(damageOf(false)).toEqual(['brick-hit']);
    expect(damageOf(true).slice(0, 2)).toEqual(['brick-broke', 'brick-broke']);
  });

  it('costs multiplier, raises the ink and cracks the platform if it meets no ball, and a second miss bursts that for a while', () => {
    const game = quietArena();
    hover(game, { x: 68, y: game.arena.floorY + 200 });
    game.combo.set(10);
    const { y } = game.ink;
    diveAndLand(game);
    next(game, 'dive-missed');
    expect(game.multiplier).toBe(10 - game.rules.dive.missCost);
    expect(game.ink.y).toBe(y + game.rules.dive.missFlood);
    expect([game.dive.cracks.length, game.floor.length]).toEqual([1, 4]);
    diveAndLand(game);
    next(game, 'platform-burst');
    expect(game.floor).toHaveLength(3);
    next(game, 'platform-returned');
    expect(game.floor).toHaveLength(4);
  });

  it('is free on the climb, and unknown to rules 1', () => {
    const climbing = createGame({ mode: 'breakthrough', rules: 2, seed: 1 });
    diveAndLand(climbing);
    expect(typesOf(play(climbing, 100))).not.toContain('dive-missed');
    expect(typesOf(arena().step({ use: true }))).not.toContain('dived');
  });
});

it('the ink speeds up in an arena that has lasted too long', () => {
  const game = quietArena({ kit: { inkPace: 1 } });
  const { speed } = game.ink;
  game.arena.ticks = game.rules.ink.overdue.ticks;
  expect(game.ink.speed).toBe(speed);
  game.arena.ticks *= 2;
  expect(game.ink.speed).toBeGreaterThan(10 * speed);
});

describe('an open wall', () => {
  const opened = (kit = {}) => {
    const game = quietArena({ rows: ROWS, kit });
    breakColumns(game, 0, 1);
    next(game, 'wall-opened');
    return game;
  };

  it('pays double, while the ink rises faster', () => {
    const game = opened({ inkPace: 1 });
    const before = worthOf(game);
    breakColumns(game, 11);
    expect(worthOf(game) - before).toBe(4);
    expect(game.ink.speed).toBeGreaterThan(quietArena({ kit: { inkPace: 1 } }).ink.speed);
  });

  it('does not at once take a hopper that it opened over', () => {
    const game = opened();
    game.hopper.carryTo(45);
    expect(typesOf(play(game, secondsToTicks(1.5)))).not.toContain('draught-caught');
  });

  it('is left by waiting, however many balls are headed meanwhile', () => {
    const game = opened({ balls: 1 });
    for (const brick of game.bricks) brick.health = 99;
    game.hopper.carryTo(45);
    while (game.arena.phase === 'fighting' && game.tick < 500) dropOnHead(game);
    expect(game.arena.phase).toBe('leaving');
  });

  it('keeps one draught, which takes a hopper that waits in it and none that passes', () => {
    const game = opened();
    breakColumns(game, 2, 3, 8, 9);
    expect(typesOf(play(game, secondsToTicks(4), { steer: 1 }))).not.toContain('draught-caught');
    expect(game.arena.draughts).toMatchObject([{ left: 0, right: 90 }]);
    game.hopper.carryTo(45);
    expect(typesOf(play(game, secondsToTicks(1.5)))).toContain('draught-caught');
    play(game, secondsToTicks(1));
    game.step({ choose: 0 });
    expect([game.state, game.perks.length]).toEqual(['playing', 1]);
  });

  it('shelters the hopper that it carries out, and for a moment after the pick', () => {
    const game = opened();
    const strike = () => game.hurt(game.hopper, 'dripper');
    const { hearts } = game;
    game.hopper.carryTo(45);
    next(game, 'draught-caught');
    while (game.state === 'playing') {
      strike();
      game.step({});
    }
    game.step({ choose: 0 });
    strike();
    expect(game.hearts).toBeGreaterThanOrEqual(hearts);
    play(game, secondsToTicks(1.6));
    expect(game.hopper.isUntouchable).toBe(false);
  });

  it('gives Full marks, every star and a second pick once all that can break has', () => {
    const game = quietArena({ rows: ['11#111111111'] });
    const events = sweepAway(game);
    expect(ofType(events, 'full-marks')).toMatchObject([{ number: 1, rubble: [{ kind: 'solid' }] }]);
    expect(game.starsCaught).toBe(11);
    expect(typesOf(game.step({ choose: 0 }))).toContain('perks-offered');
    game.step({ choose: 0 });
    expect([game.state, game.perks.length]).toEqual(['playing', 2]);
  });
});

describe('extra credit', () => {
  function brokenAfter(ticks) {
    const game = quietArena({ rows: ROWS, wall: 5 });
    breakColumns(game, 0, 1);
    next(game, 'wall-opened');
    game.arena.ticks = ticks;
    breakBricks(game);
    return { game, types: typesOf(game.step({})) };
  }

  it('brings a wall back after early Full marks, to pay more, and leaves the way out open', () => {
    const { game, types } = brokenAfter(0);
    expect(types).toEqual(expect.arrayContaining(['full-marks', 'extra-credit']));
    expect(Math.min(...game.bricks.map(({ left }) => left))).toBe(game.arena.draughts[0].right);
    const before = worthOf(game);
    breakColumns(game, 11);
    expect(worthOf(game) - before).toBe(8);
    game.hopper.carryTo(45);
    next(game, 'wall-cleared');
    expect(game.arena.hasFullMarks).toBe(true);
  });

  it('is not given for later ones', () => {
    const { game, types } = brokenAfter(secondsToTicks(30));
    expect([types.includes('full-marks'), game.bricks]).toEqual([true, []]);
  });
});

it("a guardian's new phase calms ink that was overdue", () => {
  const game = quietArena({ guardian: 'crab', kit: { inkPace: 1 } });
  const { guardian } = game.arena;
  const { speed } = game.ink;
  game.arena.ticks = 2 * game.rules.ink.overdue.ticks;
  guardian.weakSpot.health = guardian.fullHealth / 2;
  next(game, 'guardian-phase');
  expect(game.ink.speed).toBe(speed);
});
