import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BricksGame } from '../../../src/entities/bricks/bricks-game.ts';
import { brickAt, hit, levelOf, ofType, park, play, QUIET, scene } from '../bricks/scene.ts';

const cells = (game) => game.bricks.map(({ placed }) => `${placed.column},${placed.row}`).sort();

describe('bricks', () => {
  it.each([1, 2, 3, 4, 5, 6, 7])('break at hit %i', (health) => {
    const game = scene([`${health}.......7`]);
    const types = Array.from({ length: health }, () => hit(game, 0, 0)[0].type);
    expect(types).toEqual([...Array(health - 1).fill('brick-hit'), 'brick-broke']);
    expect(cells(game)).toEqual(['8,0']);
  });

  it.each([
    ['E', 'brick-resisted'],
    ['#', 'brick-broke'],
    ['@', 'brick-broke'],
  ])('%s resists a plain ball, and a piercing one gets %s', (character, pierced) => {
    const game = scene([`....${character}...7`]);
    expect(hit(game, 4, 0)).toMatchObject([{ type: 'brick-resisted' }]);
    game.field.give('piercing');
    expect(hit(game, 4, 0)[0].type).toBe(pierced);
  });

  it('of chaos send the ball off a new way each time', () => {
    const game = scene(['....@...7']);
    const rebounds = Array.from({ length: 20 }, () => hit(game, 4, 0) && game.balls[0].direction);
    expect(new Set(rebounds.map(({ x }) => x)).size).toBe(20);
    expect(rebounds.every(({ y }) => y < 0)).toBe(true);
  });

  it('that are invisible show at the first hit, and are in the snapshot all along', () => {
    const game = scene(['v........']);
    expect(game.snapshot().entities.at(-1)).toMatchObject({ kind: 'brick', variant: 'invisible' });
    expect(game.bricks[0].hidden).toBe(true);
    hit(game, 0, 0);
    expect(game.bricks[0]).toMatchObject({ hidden: false, health: 3 });
  });

  it('heal one hit every 4 s once hurt, up to 3', () => {
    const game = scene(['y........'], { y: { kind: 'healing', health: 2 } });
    hit(game, 0, 0);
    park(game);
    const healths = [3.9, 0.2, 4, 8].map((seconds) => play(game, seconds) && game.bricks[0].health);
    expect(healths).toEqual([1, 2, 3, 3]);
  });

  it('explode their neighbours, in a chain, but not walls', () => {
    const game = scene(['7E#77....', '7*7......', '7.*7....7']);
    hit(game, 1, 1);
    park(game);
    expect(ofType(play(game, 1), 'exploded')).toHaveLength(2);
    expect(cells(game)).toEqual(['1,0', '2,0', '3,0', '4,0', '8,2']);
  });

  it('grow around one that breaks, but not on a ball, an obstacle or beyond the grid', () => {
    const post = { type: 'circle', centre: { x: 5.5, y: 0.5 }, radius: 0.2 };
    const game = new BricksGame(QUIET, 1, [levelOf(['...7!....', '.........'], {}, [post])]);
    expect(ofType(hit(game, 4, 0), 'brick-grew')).toHaveLength(2);
    expect(cells(game)).toEqual(['3,0', '3,1', '5,1']);
    expect([game.state, game.bricksLeft, brickAt(game, 3, 0).health]).toEqual(['playing', 3, 7]);
  });

  it('give their effect to the ball that hit, each time, even when invulnerable', () => {
    const game = scene(['a.......7'], { a: { kind: 'solid', effect: 'accelerate' } });
    game.field.give('extra-ball');
    hit(game, 0, 0);
    hit(game, 0, 0);
    expect(game.balls.map(({ effects }) => effects.running.length)).toEqual([2, 0]);
  });

  it('give an effect that is not a ball’s to its own carrier', () => {
    const game = scene(['g.......7'], { g: { effect: 'gun' } });
    hit(game, 0, 0);
    expect(game.paddle.variant).toBe('gun');
  });

  it('are found by the grid wherever they stand, in whatever order others broke', () => {
    const found = fc.property(fc.shuffledSubarray([...Array(18).keys()]), (broken) => {
      const game = scene(['111111111', '111111111']);
      const all = [...game.bricks];
      for (const index of broken) game.field.strike(all[index], { by: 'bullet', damage: 1 });
      for (const brick of all) {
        const { x, y } = brick;
        const near = game.field.bricksWithin({ left: x, right: x, bottom: y, top: y });
        expect(near.map(({ id }) => id)).toEqual(broken.includes(all.indexOf(brick)) ? [] : [brick.id]);
      }
      expect([game.bricks.length, game.bricksLeft]).toEqual([18 - broken.length, 18 - broken.length]);
    });
    fc.assert(found, { seed: 1, numRuns: 50 });
  });
});
