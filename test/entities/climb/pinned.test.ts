// Version 1 of Classic is released: stored replays need it to play exactly like this for ever.
// If a hash changes, undo the change or make it a new version. Ids are left out, as they may change.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createGame, generateCourse } from '../../../src/headless.ts';

const classic = (seed) => ({ mode: 'classic', rules: 1, seed });
const withoutIds = (value) => JSON.stringify(value, (key, field) => (key === 'id' ? undefined : field));
const digest = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);

/** A crude player that belongs to this test, so that the bot is free to change. */
function script({ tick, entities }) {
  const hopper = entities.find(({ kind }) => kind === 'hopper');
  const below = entities
    .filter(({ kind, variant }) => kind === 'item' || (kind === 'platform' && variant !== 'broken'))
    .filter(({ y, height }) => y + height / 2 <= hopper.y - 40)
    .sort((a, b) => b.y - a.y);
  const careless = tick > 4000 || below.length === 0;
  return {
    steer: careless ? -0.7 : (below[0].x - hopper.x) / 10,
    fire: tick % 400 < 120,
    aim: { x: (tick % 7) - 3, y: 4 },
  };
}

it('Classic plays as it always has', () => {
  const lines = [];
  const met = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const game = createGame(classic(seed));
    while (game.state === 'playing' && game.tick < 8000) {
      const snapshot = game.snapshot();
      const [{ x, y }] = snapshot.entities.filter(({ kind }) => kind === 'hopper');
      lines.push([game.tick, game.score, game.hearts, game.cameraY, x, y].join());
      for (const { type, by, cause, variant } of game.step(script(snapshot))) {
        met.add(`${type} ${by ?? cause ?? variant ?? ''}`.trim());
      }
    }
  }
  // The hash is worth only as much of the game as these runs meet.
  expect([...met]).toEqual(
    expect.arrayContaining([
      ...['normal', 'moving', 'disappearing'].map((variant) => `landed ${variant}`),
      ...['spring', 'trampoline', 'propeller-hat', 'jetpack'].map((variant) => `item-taken ${variant}`),
      ...[
        'platform-broke',
        'monster-killed stomp',
        'monster-killed bullet',
        'hurt scribble',
        'game-over fell',
      ],
    ]),
  );
  expect(digest(lines)).toMatchInlineSnapshot(`"56dabf3a7a1b027d"`);
});

it('Classic lays the courses it always has', () => {
  const hashOf = (seed) => digest(generateCourse({ ...classic(seed), height: 100_000 }).map(withoutIds));
  expect([0, 1, 20_261_225, 2 ** 32 - 1].map(hashOf)).toMatchInlineSnapshot(`
    [
      "d7773e90c1e068cd",
      "3d9e42621242ae31",
      "4d8078a08fc68144",
      "3ea2cf2cf0fc4b25",
    ]
  `);
});
