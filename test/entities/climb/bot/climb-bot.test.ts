import { describe, expect, it } from 'vitest';
import { createClimbBot } from '../../../../src/entities/climb/bot/climb-bot.ts';
import { createBot, createGame } from '../../../../src/headless.ts';
import { Scene } from '../scene.ts';

describe('the Classic bot', () => {
  it.each([1, 2, 3, 4])('reaches 60,000 px on seed %d, through commands alone', (seed) => {
    const game = createGame({ mode: 'classic', seed });
    const twin = createGame({ mode: 'classic', seed });
    const bot = createBot(game);
    const events = [];
    while (game.state === 'playing' && game.score < 60_000 && game.tick < 30_000) {
      const command = bot();
      game.step(command);
      events.push(...twin.step(command));
    }
    expect(game.score).toBeGreaterThanOrEqual(60_000);
    expect(twin.snapshot()).toEqual(game.snapshot());
    expect(events.some((event) => event.by === 'bullet')).toBe(true);
  });

  it('takes over a run in mid-air', () => {
    const game = createGame({ mode: 'classic', seed: 9 });
    for (let tick = 0; tick < 70; tick++) game.step({ steer: 0.5 });
    const bot = createBot(game);
    for (let tick = 0; tick < 1500; tick++) game.step(bot());
    expect(game.state).toBe('playing');
    expect(game.score).toBeGreaterThan(2000);
  });

  it('steers around a monster that a boost would outrun its bullets to', () => {
    const scene = new Scene({ x: 270, feet: 400 });
    scene.boost('trampoline');
    scene.monster({ bottom: 1400 });
    const bot = createClimbBot(scene.game);
    for (let tick = 0; tick < 96; tick++) scene.step(1, bot());
    expect(scene.hopper).toMatchObject({ hearts: 3, bottom: 400 + 1920 });
  });

  it('plays out a hopeless fall, and then gives no input', () => {
    const scene = new Scene({ feet: 10, falling: true });
    const bot = createClimbBot(scene.game);
    for (let tick = 0; tick < 30; tick++) scene.step(1, bot());
    expect(scene.game.state).toBe('lost');
    expect(bot()).toEqual({});
  });
});
