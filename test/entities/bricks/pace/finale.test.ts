import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../../../src/engine/sim/units.ts';
import { mustBreak } from '../../../../src/entities/balls/kinds.ts';
import { beamTarget } from '../../../../src/entities/bricks/bot/aim.ts';
import { hit, ofType, park, play, throwBall, until } from '../scene.ts';
import { full, heated, PACE } from './scene.ts';

/** Breaks all but the `count` bricks that are furthest to the right, unseen by the rules of pace. */
function leave(game, count) {
  const wanted = game.bricks.filter(({ variant }) => mustBreak(variant)).sort((a, b) => b.x - a.x);
  for (const brick of wanted.slice(count)) game.field.wall.grid.remove(brick);
  return game;
}

function secondsToLastBrick(game, player) {
  park(game);
  until(game, 'last-brick', player, 20);
  return game.tick / TICKS_PER_SECOND;
}

describe('the finale', () => {
  it('begins with the last tenth of the bricks', () => {
    const begins = (count) =>
      ofType(leave(heated(0, full('1', 10, 10)), count).step(), 'finale-began').length;
    expect([begins(11), begins(10)]).toEqual([0, 1]);
  });

  it('leaves a level of one brick to the player', () => {
    expect(ofType(play(heated(0, ['1........']), 12), 'rocket-fired')).toEqual([]);
  });

  it('takes the rest within 10 s, whatever they are and wherever the paddle stays', () => {
    const level = fc.record({
      kind: fc.constantFrom('1', '7', 'z', '!', 'v', '*'),
      columns: fc.integer({ min: 2, max: 64 }),
      rows: fc.integer({ min: 1, max: 40 }),
      pointerX: fc.integer({ min: 0, max: 540 }),
    });
    fc.assert(
      fc.property(level, ({ kind, columns, rows, pointerX }) => {
        const game = heated(0, [...full(kind, columns, rows), 'E'.repeat(columns)]);
        expect(secondsToLastBrick(leave(game, Math.ceil((columns * rows) / 10)), { pointerX })).toBeLessThan(
          10,
        );
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it('is over far sooner for a player who aims the beam', () => {
    const [aimed, idle] = [1, 2].map(() => leave(heated(0, full('1', 10, 10)), 10));
    expect(secondsToLastBrick(aimed, () => ({ pointerX: beamTarget(aimed.field) }))).toBeLessThan(3);
    expect(secondsToLastBrick(idle, { pointerX: 0 })).toBeGreaterThan(8);
  });

  it('keeps the ball in play, even after a drop has ended every effect', () => {
    const game = leave(heated(0, full('1', 10, 10)), 10);
    game.step();
    game.field.give('end-effects');
    throwBall(game, 20, 200, { x: 0, y: -1 });
    expect(until(game, 'wall-hit').surface).toBe('floor');
  });

  it('gathers every star after the last brick, with the clock stopped and no life at stake', () => {
    const game = heated(0, ['1........']);
    expect(ofType(hit(game, 0, 0), 'last-brick')).toHaveLength(1);
    const { playTicks } = game;
    throwBall(game, 20, 5, { x: 0, y: -1 });
    until(game, 'level-cleared');
    const starsCaught = PACE.heat.steps[0].stars + PACE.finale.lastStars;
    expect(game).toMatchObject({ state: 'won', livesLost: 0, playTicks, starsCaught });
  });

  it('does not hold up a level with nothing to break', () => {
    expect(
      heated(0, ['E#.......'])
        .step()
        .map(({ type }) => type),
    ).toEqual(['level-passed']);
  });
});
