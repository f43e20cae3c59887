import { describe, expect, it } from 'vitest';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { DUEL_1 } from '../../../src/entities/climb/rules/v1/duel.ts';
import { createBot, createGame } from '../../../src/headless.ts';
import { Scene } from './scene.ts';

/** Two hoppers at x = 100 and 400, rising from the heights of `feet`. */
function duel(...feet) {
  const scene = new Scene({ rules: DUEL_1 });
  for (const hopper of scene.game.hoppers) {
    Object.assign(hopper, { x: 100 + 300 * hopper.player, y: feet[hopper.player] + 40 });
  }
  return scene;
}

describe('a Duel', () => {
  it('starts both on the first step, and gives each its own commands and no gun', () => {
    const game = createGame({ mode: 'duel', seed: 1 });
    expect(game.snapshot().entities.slice(0, 2)).toMatchObject([
      { kind: 'hopper', x: 234, y: 205 },
      { kind: 'hopper', x: 306, y: 205 },
    ]);
    expect(game.step({ steer: -1, fire: true }, { steer: 1, fire: true })).toEqual([]);
    const [left, right] = game.snapshot().entities;
    expect([left.x, right.x]).toEqual([234 - 0.625, 306 + 0.625]);
  });

  it.each([0, 1])('is won by player %d when the other falls', (winner) => {
    const scene = duel(100, 100);
    scene.platform('normal', { x: 100 + 300 * winner, top: 100 });
    scene.step(100);
    expect(scene.game.winner).toBeNull();
    scene.untilEvent('game-over');
    expect(scene.game).toMatchObject({ state: 'won', winner });
    expect(scene.events.at(-1)).toMatchObject({ player: 1 - winner, cause: 'fell' });
  });

  it('is a draw when both fall in one tick', () => {
    const scene = duel(100, 100);
    scene.untilEvent('game-over');
    expect(scene.types).toEqual(['game-over', 'game-over']);
    expect(scene.game).toMatchObject({ state: 'won', winner: null });
  });

  it.each([0, 1])('follows player %d as the leader, until the other is off the page', (leader) => {
    const scene = duel(100, 100);
    scene.platform('normal', { x: 400 - 300 * leader, top: 100 });
    for (const top of [350, 600, 850]) scene.platform('normal', { x: 100 + 300 * leader, top });
    scene.untilEvent('game-over');
    expect(scene.game.cameraY).toBe(scene.game.hopperOf(leader).y - 660);
    expect(scene.game.winner).toBe(leader);
  });

  it('lets a disappearing step bear both, if they land in one tick', () => {
    const scene = duel(100, 100);
    scene.game.hoppers[1].x = 120;
    scene.platform('disappearing', { x: 100, top: 200 });
    scene.untilEvent('landed');
    expect(scene.events.map(({ player }) => player)).toEqual([0, 1]);
  });

  it('has a route to 60,000 px, though no item helps', () => {
    const game = new ClimbGame({ ...DUEL_1, players: 1 }, 1);
    const bot = createBot(game);
    while (game.state === 'playing' && game.score < 60_000 && game.tick < 40_000) game.step(bot());
    expect(game.score).toBeGreaterThanOrEqual(60_000);
  });

  it.each([0, 1])('is won by the skilled bot as player %d, against the sloppy one', (skilled) => {
    const game = createGame({ mode: 'duel', seed: 4 });
    const bots = [0, 1].map((player) =>
      createBot(game, { player, skill: player === skilled ? 'skilled' : 'sloppy' }),
    );
    while (game.state === 'playing' && game.tick < 10_000) game.step(...bots.map((bot) => bot()));
    expect(game.winner).toBe(skilled);
  });
});
