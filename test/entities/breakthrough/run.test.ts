import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stateHash } from '../../../src/engine/replay/recording.ts';
import { isOver } from '../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { WALL_PATTERNS_1 } from '../../../src/entities/breakthrough/rules/v1/walls.ts';
import { Monster } from '../../../src/entities/climb/monster.ts';
import { createBot, createGame } from '../../../src/headless.ts';
import { findFault, soakBreakthrough } from '../../../tools/soak/breakthrough.ts';
import { playRun } from '../../../tools/sweep/breakthrough/play.ts';
import { arena, fallingBall, next, play } from './scene.ts';

const newGame = (seed) => createGame({ mode: 'breakthrough', seed });

describe('a run of Breakthrough', () => {
  it('takes the skilled bot past ten walls, two of them guardians, with few entities at a time', () => {
    const game = newGame(1);
    const bot = createBot(game);
    let most = 0;
    const counting = () => {
      if (game.tick % 100 === 0) most = Math.max(most, game.snapshot().entities.length);
      return bot();
    };
    const { walls, climbs } = playRun(game, counting, 10);
    expect(walls.map(({ isGuardian }) => Number(isGuardian)).join('')).toBe('0000100001');
    expect(climbs[0]).toBeLessThan(15);
    expect(most).toBeLessThan(150);
  });

  it('is lost within 90 s by a player who never steers', () => {
    for (const seed of [1, 2, 3]) {
      const game = newGame(seed);
      play(game, secondsToTicks(90), { choose: 0 });
      expect(game.state).toBe('lost');
    }
  });

  it('plays on the same in a clone, whenever that is taken', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 500, max: 1500 }), (seed, ticks) => {
        const game = newGame(seed);
        const bot = createBot(game, { skill: 'sloppy' });
        while (game.tick < ticks && !isOver(game)) game.step(bot());
        const copy = game.clone();
        const commands = Array.from({ length: 400 }, () => {
          const command = bot();
          game.step(command);
          return command;
        });
        for (const command of commands) copy.step(command);
        expect(copy.snapshot()).toEqual(game.snapshot());
      }),
      { seed: 6, numRuns: 8 },
    );
  });

  it('is pinned: version 1 of its rules always gives this state', () => {
    const game = arena({ wall: 4, seed: 7 });
    for (let tick = 0; tick < 2500; tick++) game.step({ steer: (Math.floor(tick / 45) % 3) - 1, choose: 0 });
    expect(stateHash(game)).toMatchInlineSnapshot(`799894411`);
  });

  it('shoots a monster overhead by itself, with a ball', () => {
    const game = newGame(1);
    const { climb, hopper } = game;
    climb.monsters.push(new Monster(999, climb.rules.monsters[0], hopper.x, 800));
    next(game, 'shot');
    expect(game.balls).toHaveLength(1);
    expect(next(game, 'monster-killed').id).toBe(999);
  });
});

describe('every wall pattern', () => {
  it.each(WALL_PATTERNS_1)('$name spans the page, is shut, and can be opened', ({ rows }) => {
    const columns = Array.from(rows[0], (_, column) => rows.map((row) => row[column]).join(''));
    expect(rows.map((row) => row.length)).toEqual(rows.map(() => 10));
    expect(columns.filter((column) => /^\.+$/.test(column))).toEqual([]);
    expect(columns.some((column, index) => index > 0 && !(column + columns[index - 1]).includes('#'))).toBe(
      true,
    );
  });
});

describe('the soak', () => {
  it.each([1, 2, 3, 4, 5, 6])('finds no ball or hopper inside a wall on seed %i', (seed) => {
    const { fault, contacts } = soakBreakthrough(seed, 3000);
    expect(fault).toBeUndefined();
    expect(contacts).toBeGreaterThan(10);
  });

  it('would notice either', () => {
    const game = arena();
    const [brick] = game.bricks;
    fallingBall(game, brick.x, brick.y);
    expect(findFault(game)).toBe('A ball is inside the wall');
    game.hopper.y = brick.y;
    expect(findFault(game)).toBe('The hopper is inside the wall');
  });
});
