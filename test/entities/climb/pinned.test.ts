// Stored replays need a released version of the rules to play exactly like this for ever.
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

/** A player for the arcs of Arcade. It heads for the highest thing in reach, and shoots now and then. */
function arcScript(player) {
  let reach = 0;
  return ({ tick, entities }, events) => {
    const hopper = entities.filter(({ kind }) => kind === 'hopper')[player];
    const feet = hopper.y - 40;
    if (events.some((event) => event.type === 'landed' && event.player === player)) reach = feet + 310;
    if (hopper.variant !== 'rising') reach = feet;
    const [goal = hopper] = entities
      .filter(({ kind, variant }) => kind === 'item' || (kind === 'platform' && variant !== 'broken'))
      .filter(({ y, height }) => y + height / 2 <= reach)
      .sort((a, b) => b.y - a.y);
    const danger = entities.find(({ kind, variant }) => kind === 'monster' || variant === 'ufo') ?? hopper;
    return {
      steer: (goal.x - hopper.x + ((tick >> 7) % 5) * (9 + 6 * player) - 20) / 40,
      fire: tick % 400 < 160,
      aim: { x: danger.x - hopper.x, y: danger.y - hopper.y },
    };
  };
}

function playArcs(mode, seeds) {
  const lines = [];
  const met = new Set();
  for (let seed = 1; seed <= seeds; seed++) {
    const game = createGame({ mode, rules: 1, seed });
    const scripts = mode === 'duel' ? [arcScript(0), arcScript(1)] : [arcScript(0)];
    let events = [];
    while (game.state === 'playing' && game.tick < 20_000) {
      const snapshot = game.snapshot();
      const places = snapshot.entities.slice(0, scripts.length).flatMap(({ x, y }) => [x, y]);
      lines.push([game.tick, game.score, game.hearts, game.cameraY, ...places].join());
      events = game.step(...scripts.map((play) => play(snapshot, events)));
      for (const { type, by, cause, name, variant } of events) {
        met.add(`${type} ${by ?? cause ?? name ?? variant ?? ''}`.trim());
      }
    }
    if (mode === 'duel') met.add(`winner ${game.winner}`);
  }
  return { hash: digest(lines), met: [...met].sort().join(', ') };
}

// Each hash is worth only as much of the game as its runs meet.
it('Arcade plays as it always has', () => {
  expect(playArcs('arcade', 7)).toMatchInlineSnapshot(`
    {
      "hash": "6232dba6089da4c2",
      "met": "boost-ended jetpack, boost-ended propeller-hat, boost-ended rocket, boost-ended spring, boost-ended trampoline, chapter-reached blueprint, chapter-reached meadow, chapter-reached night, chapter-reached sky, chapter-reached space, game-over thorn, hazard-destroyed bullet, hazard-hit ufo, hurt blot, hurt moth, hurt scribble, hurt snapper, hurt thorn, item-taken heart, item-taken jetpack, item-taken propeller-hat, item-taken rocket, item-taken shield, item-taken spring, item-taken spring-shoes, item-taken trampoline, landed countdown, landed disappearing, landed moving, landed normal, landed thorn, landed vertical, monster-hit snapper, monster-killed bullet, monster-killed stomp, platform-broke, platform-burst, shield-broke blot, shield-broke scribble, shield-broke thorn, shot",
    }
  `);
});

it('Duel plays as it always has', () => {
  expect(playArcs('duel', 8)).toMatchInlineSnapshot(`
    {
      "hash": "ac35caf7292e7c4c",
      "met": "chapter-reached meadow, chapter-reached sky, game-over fell, landed countdown, landed disappearing, landed moving, landed normal, landed vertical, platform-broke, winner 0, winner 1",
    }
  `);
});

it('Arcade and Duel lay the courses they always have', () => {
  const hashesOf = (mode) =>
    [0, 2 ** 32 - 1].map((seed) =>
      digest(generateCourse({ mode, rules: 1, seed, height: 200_000 }).map(withoutIds)),
    );
  expect(['arcade', 'duel'].flatMap(hashesOf)).toMatchInlineSnapshot(`
    [
      "f1a5189db4fe4fbc",
      "108cbb0f6f6a4ce5",
      "10f12a802f247874",
      "2cc9bca63bd52142",
    ]
  `);
});
