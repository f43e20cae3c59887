import { describe, expect, it } from 'vitest';
import { createBricksBot } from '../../../../src/entities/bricks/bot/bricks-bot.ts';
import { Drop } from '../../../../src/entities/balls/drop.ts';
import { BRICKS_1 } from '../../../../src/entities/bricks/rules/v1/bricks.ts';
import { scene, throwBall, until } from '../scene.ts';

const AWKWARD = {
  'healing bricks': ['z.z.z.z.z', '.........', '.z.....z.'],
  'growing bricks': ['!!!!!!!!!', '.........', '!!!!!!!!!'],
  'a solid wall across the page': ['z!*v1234z', 'EEEEEEEEE', '....1....'],
  'bricks behind walls': ['111111111', '#########', '@@@@@@@@@'],
  'a maze': ['1........', 'EEEEEEEE.', '.........', '.EEEEEEEE', '.........', 'EEEEEEEE.'],
  'gaps that barely fit the ball': ['1'.repeat(64), 'EEEEEEE.'.repeat(8)],
  'nothing but bad drops': ['fsfsfsfsf', 'dcdcdcdcd', 'wfwfwfwfw'],
  'one cell': ['7'],
};
const BAD = { f: { drop: 'frozen' }, s: { drop: 'shorter' }, c: { drop: 'chaotic' }, w: { drop: 'weak' } };

describe('the Bricks bot', () => {
  it.each(Object.entries(AWKWARD))('wins a level of %s, never 30 s without a broken brick', (_name, grid) => {
    const game = scene(grid, { ...BAD, d: { effect: 'downfall' } }, BRICKS_1);
    const bot = createBricksBot(game);
    while (game.state === 'playing') until(game, 'brick-broke', bot, 30);
    expect(game.state).toBe('won');
  });

  it('aims: one return takes a lone brick', () => {
    const game = scene(['.......1.']);
    throwBall(game, 200, 500, { x: 0, y: -1 });
    expect(until(game, 'level-cleared', createBricksBot(game), 3.5).index).toBe(0);
  });

  it('fetches a good drop and dodges a bad one', () => {
    const game = scene();
    const bot = createBricksBot(game);
    throwBall(game, 270, 380);
    game.field.drops.push(
      new Drop(100, 'frozen', { x: 270, y: 250 }, BRICKS_1.drop),
      new Drop(101, 'life', { x: 60, y: 400 }, BRICKS_1.drop),
    );
    expect(until(game, 'drop-caught', bot).variant).toBe('life');
  });
});
