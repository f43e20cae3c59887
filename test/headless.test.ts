import { describe, expect, it } from 'vitest';
import * as headless from '../src/headless.ts';

const { createBot, createGame, generateCourse, readLevelSet } = headless;
const classic = { mode: 'classic', seed: 1 };

describe('inkhop/headless', () => {
  it('exports only what is promised', () => {
    expect(Object.keys(headless).sort()).toEqual([
      'createBot',
      'createGame',
      'generateCourse',
      'readLevelSet',
    ]);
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

  it.each([
    ['arcade', { skill: 'expert' }, 'Unknown skill "expert". The skills are: skilled, sloppy.'],
    ['arcade', { player: 1 }, 'Unknown player 1. The players of this mode are: 0.'],
    ['duel', { player: '1' }, 'Unknown player "1". The players of this mode are: 0, 1.'],
  ])('refuses a bot for %s with %j', (mode, options, message) => {
    expect(() => createBot(createGame({ mode, seed: 1 }), options)).toThrow(new RangeError(message));
  });

  it('refuses a bot for what is not a game', () => {
    expect(() => createBot(createGame(classic).snapshot())).toThrow(/needs a game made by createGame/);
  });
});

describe('inkhop/headless, for Bricks', () => {
  const bricks = { mode: 'bricks', seed: 1 };
  const [level] = readLevelSet('{ "name": "Two", "grid": ["1.#.2"] }').levels;
  const [brick] = level.bricks;

  it('plays a given level to its end, also one that has been through JSON', () => {
    const game = createGame({ ...bricks, level: JSON.parse(JSON.stringify(level)) });
    const kinds = game.snapshot().entities.map(({ kind, variant }) => `${kind} ${variant}`);
    expect(kinds).toEqual(['paddle normal', 'ball held', 'brick normal', 'brick solid', 'brick normal']);
    expect(game.shapes().map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['compound', 'circle', 'rect']),
    );
    const bot = createBot(game);
    while (game.state === 'playing' && game.tick < 10_000) game.step(bot());
    expect(game.snapshot()).toMatchObject({ mode: 'bricks', state: 'won', hearts: 4 });
  });

  it('plays the campaign without one', () => {
    const game = createGame(bricks);
    const bot = createBot(game);
    let started;
    while (!started && game.tick < 50_000)
      started = game.step(bot()).find(({ type }) => type === 'level-started');
    expect([started.index, game.state]).toEqual([1, 'playing']);
  });

  it.each([
    [null, /It is null, not an object/],
    [3, /It is 3, not an object/],
    [{ name: '', author: '', grid: ['1'] }, /It has no "columns"/],
    [{ ...level, rows: 65 }, /"rows".*64/],
    [{ ...level, bricks: [{ ...brick, health: NaN }] }, /"bricks.0.health"/],
    [{ ...level, bricks: [{ ...brick, drop: 'cake' }] }, /"bricks.0.drop".*cake/],
    [{ ...level, bricks: [{ ...brick, column: 5 }] }, /column 5, row 0 is off its grid/],
    [{ ...level, bricks: [brick, brick] }, /two bricks at column 0, row 0/],
    [{ ...level, obstacles: [{ type: 'star' }] }, /obstacles.*star/],
    [{ ...level, obstacles: [{ type: 'circle', centre: { x: 2, y: 17 }, radius: 1 }] }, /down to the paddle/],
  ])('refuses malformed level %#', (malformed, cause) => {
    const create = () => createGame({ ...bricks, level: malformed });
    expect(create).toThrow(RangeError);
    expect(create).toThrow(cause);
  });

  it('refuses a level for Classic, and a course for Bricks', () => {
    expect(() => createGame({ ...classic, level })).toThrow('classic takes no level');
    expect(() => generateCourse({ ...bricks, height: 1 })).toThrow('bricks has no course');
  });
});
