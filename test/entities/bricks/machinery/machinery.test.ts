import { expect, it } from 'vitest';
import { createBot, createGame, readLevelSet } from '../../../../src/headless.ts';
import { BallWatch } from '../../../../tools/soak/ball-watch.ts';
import { soakMachinery, soakUnhelped } from '../../../../tools/soak/bricks.ts';
import { fixture } from '../levels/samples.ts';
import { throwBall } from '../scene.ts';
import { by, machine, slab } from './scene.ts';

const [level] = readLevelSet(fixture('levels-v2.json')).levels;
const funfair = (seed) => createGame({ mode: 'bricks', rules: 2, seed, level });

it.each([1, 2, 3])('the bot wins a level that has everything (seed %i)', (seed) => {
  const game = funfair(seed);
  const bot = createBot(game);
  while (game.state === 'playing' && game.tick < 40_000) game.step(bot());
  expect(game.state).toBe('won');
});

it('a clone plays on as its original does, and apart from it', () => {
  const game = funfair(1);
  const bot = createBot(game);
  while (game.tick < 500) game.step(bot());
  const clone = game.clone();
  const commands = [];
  while (game.tick < 2000) game.step(commands[commands.push(bot()) - 1]);
  for (const command of commands) clone.step(command);
  expect(clone.snapshot()).toEqual(game.snapshot());
  expect(game.snapshot().entities.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['obstacle', 'bumper', 'portal', 'well', 'switch', 'door']),
  );
});

it.each([3, 5, 10, 11, 12, 13, 15, 16, 29])(
  'the soak finds no ball that misbehaves, and the level ends (seed %i)',
  (seed) => {
    const { fault, contacts } = soakMachinery(seed);
    expect(fault).toBeUndefined();
    expect(contacts).toBeGreaterThan(0);
  },
);

it.each([1, 8, 20, 26])('the soak finds no ball that needs the help to get free (seed %i)', (seed) => {
  expect(soakUnhelped(seed, 1200).fault).toBeUndefined();
});

it.each([
  [1, 'is inside an obstacle'],
  [7, 'was run through by an obstacle'],
])('the soak would notice a mover that took %i steps at once and did not push', (sense, fault) => {
  const game = machine({
    obstacles: [{ ...slab(0, 300, 1, 800), slide: { by: by(360, 0), seconds: 2, phase: 0.25 } }],
  });
  Object.assign(game.field.machinery.movers[0], { sense, shovesOnWayTo: () => [] });
  throwBall(game, 197, 400);
  const watch = new BallWatch(game);
  expect(Array.from({ length: 10 }, () => watch.step({})).find(Boolean)).toContain(fault);
});
