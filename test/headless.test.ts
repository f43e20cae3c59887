import { describe, expect, it } from 'vitest';
import * as headless from '../src/headless.ts';

const { createBot, createGame, generateCourse } = headless;
const classic = { mode: 'classic', seed: 1 };

describe('inkhop/headless', () => {
  it('exports only what is promised', () => {
    expect(Object.keys(headless).sort()).toEqual(['createBot', 'createGame', 'generateCourse']);
  });

  it('gives snapshots as plain data that later ticks leave alone', () => {
    const game = createGame(classic);
    const snapshot = game.snapshot();
    const text = JSON.stringify(snapshot);
    game.step({ steer: 1, fire: true });
    expect(snapshot).toStrictEqual(JSON.parse(text));
    expect(snapshot).toMatchObject({
      mode: 'classic',
      tick: 0,
      state: 'playing',
      score: 0,
      hearts: 3,
      cameraY: 0,
    });
    expect(Object.keys(snapshot.entities[0])).toEqual(['id', 'kind', 'variant', 'x', 'y', 'width', 'height']);
  });

  it('quantises commands, and takes a missing or senseless one as no input', () => {
    const after = (...commands) => {
      const game = createGame(classic);
      game.step(...commands);
      return game.snapshot();
    };
    expect(after({ steer: 0.501 })).toEqual(after({ steer: 0.5 }));
    expect(after({ steer: 0.5 })).not.toEqual(after({}));
    expect(after()).toEqual(after({}));
    expect(after({ steer: NaN, pointerX: 3, bump: true })).toEqual(after({}));
  });

  it('takes the version of the rules', () => {
    expect(createGame({ ...classic, rules: 1 }).snapshot()).toEqual(createGame(classic).snapshot());
    expect(() => createGame({ ...classic, rules: 2 })).toThrow(/version 2 of classic. The versions are: 1/);
  });

  it.each(['pinball', 'Classic', 'toString', undefined])('refuses the mode %s', (mode) => {
    expect(() => createGame({ mode, seed: 1 })).toThrow(/Unknown mode .* classic/);
    expect(() => generateCourse({ mode, seed: 1, height: 1 })).toThrow(/Unknown mode/);
  });

  it.each([-1, 2 ** 32, 1.5, NaN, '7', undefined])('refuses the seed %s', (seed) => {
    expect(() => createGame({ mode: 'classic', seed })).toThrow(
      /seed must be an integer from 0 to 4294967295/,
    );
    expect(() => generateCourse({ mode: 'classic', seed, height: 1 })).toThrow(/seed must be/);
  });

  it.each([-1, NaN, Infinity, 10_000_001, '900', undefined])('refuses the height %s', (height) => {
    expect(() => generateCourse({ ...classic, height })).toThrow(
      /height must be a number from 0 to 10000000/,
    );
  });

  it('refuses a bot for what is not a game', () => {
    expect(() => createBot(createGame(classic).snapshot())).toThrow(/needs a game made by createGame/);
  });
});
