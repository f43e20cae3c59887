import { expect, it } from 'vitest';
import { ClimbGame } from '../../../../../src/entities/climb/climb-game.ts';
import { ARCADE_1 } from '../../../../../src/entities/climb/rules/v1/arcade.ts';
import { ARCADE_2 } from '../../../../../src/entities/climb/rules/v2/arcade.ts';
import { Lessons } from '../../../../../src/ui/modes/climb/views/lessons.ts';

function newPlayer(rules = ARCADE_1) {
  const game = new ClimbGame(rules, 1);
  const lessons = new Lessons(game.leader, rules);
  /** Gives `command` for some ticks, waits for any praise to pass, and returns the lesson then on show. */
  return (command, ticks, waitSeconds = 1.1) => {
    for (let tick = 0; tick < ticks; tick++) {
      game.step(command);
      lessons.advance(0.008);
    }
    lessons.advance(waitSeconds);
    return lessons.current;
  };
}

it('teaches steering, then the wrap, then shooting, each until it is used', () => {
  const play = newPlayer();
  expect(play({}, 10, 100)).toBe('steer');
  expect(play({ steer: 1 }, 40)).toBe('wrap');
  expect(play({ steer: 1 }, 40)).toBe('shoot');
  expect(play({ fire: true }, 1)).toBeUndefined();
});

it('skips what the player has already found, and gives up on an ignored wrap', () => {
  const play = newPlayer();
  expect(play({ fire: true }, 1)).toBe('steer');
  expect(play({ steer: 1 }, 40)).toBe('wrap');
  expect(play({}, 0, 10)).toBeUndefined();
});

it('also teaches stars and the dive, where the rules have them', () => {
  const play = newPlayer(ARCADE_2);
  expect(play({ steer: 1 }, 40)).toBe('stars');
  expect(play({}, 0, 7)).toBe('shoot');
  expect(play({ fire: true }, 1)).toBe('dive');
  expect(play({ use: true }, 1)).toBe('wrap');
});
