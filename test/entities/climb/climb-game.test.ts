import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/engine/sim/random.ts';
import { createClimbBot } from '../../../src/entities/climb/bot/climb-bot.ts';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { viewCourse } from '../../../src/entities/climb/course/course.ts';
import { CLASSIC_1 } from '../../../src/entities/climb/rules/v1/classic.ts';

const JETPACK = CLASSIC_1.items.at(-1);

function playedTo(seed, score) {
  const game = new ClimbGame(CLASSIC_1, seed);
  const bot = createClimbBot(game);
  while (game.score < score && game.state === 'playing') game.step(bot());
  return game;
}

describe('a climb', () => {
  it('keeps few entities, and the page full of course, over 1,000,000 px', () => {
    const game = new ClimbGame(CLASSIC_1, 3);
    let most = 0;
    let leastAhead = Infinity;
    while (game.score < 1_000_000) {
      game.hoppers[0].launch(JETPACK);
      game.step({ fire: true, steer: 1 });
      most = Math.max(most, game.snapshot().entities.length);
      leastAhead = Math.min(leastAhead, game.platforms.at(-1).y - game.cameraY);
    }
    expect(most).toBeLessThan(30);
    expect(leastAhead).toBeGreaterThanOrEqual(960);
  });

  it('lays the course of viewCourse, ids and all, however it is played', () => {
    const planned = new Map(viewCourse(CLASSIC_1, 11, 32_000).map((view) => [view.id, view]));
    const game = new ClimbGame(CLASSIC_1, 11);
    const bot = createClimbBot(game);
    const seen = new Map();
    const spawned = new Set();
    while (game.score < 30_000 && game.state === 'playing') {
      for (const entity of [...game.platforms, ...game.items, ...game.monsters]) {
        if (!seen.has(entity.id)) seen.set(entity.id, entity.toView());
      }
      for (const { id } of [...game.hoppers, ...game.bullets]) spawned.add(id);
      game.step({ ...bot(), fire: true });
    }
    const withoutPatrolX = (view) => (view.variant === 'moving' ? { ...view, x: null } : view);
    const laid = [...seen.values()].sort((a, b) => a.id - b.id);
    expect(laid.length).toBeGreaterThan(250);
    expect(laid.map(withoutPatrolX)).toEqual([...planned.values()].slice(0, laid.length).map(withoutPatrolX));
    expect([...spawned].filter((id) => planned.has(id))).toEqual([]);
  });

  it('moves a patrol 100 px/s from its planned place, by the tick alone, however late it was laid', () => {
    const planned = viewCourse(CLASSIC_1, 2, 12_000).find(({ variant }) => variant === 'moving');
    const roundTripTicks = (2 * 420) / 0.8;
    for (const speed of [3, 60]) {
      const game = new ClimbGame(CLASSIC_1, 2);
      const hold = () => {
        const [hopper] = game.hoppers;
        hopper.launch({
          ...JETPACK,
          rise: { ...JETPACK.rise, height: hopper.y < planned.y ? 96 * speed : 0 },
        });
        game.step();
        return game.platforms.find(({ id }) => id === planned.id);
      };
      while (game.tick < 3 * roundTripTicks) hold();
      const path = Array.from({ length: roundTripTicks }, () => hold().x);
      expect(path.at(-1)).toBeCloseTo(planned.x, 6);
      expect(Math.abs(path[0] - planned.x)).toBeCloseTo(0.8, 6);
      expect([Math.min(...path), Math.max(...path)]).toEqual([expect.closeTo(60, 0), expect.closeTo(480, 0)]);
    }
  });

  it('clones into a game that plays on alike and leaves the original alone', () => {
    const game = playedTo(6, 13_000);
    const before = game.snapshot();
    const copy = game.clone();
    const bot = createClimbBot(copy);
    const played = Array.from({ length: 1500 }, () => {
      const command = bot();
      return { command, events: copy.step(command) };
    });
    expect(copy.score).toBeGreaterThan(before.score + 2000);
    expect(game.snapshot()).toEqual(before);
    expect(copy.rules).toBe(game.rules);
    expect(played.map(({ command }) => game.step(command))).toEqual(played.map(({ events }) => events));
    expect(game.snapshot()).toEqual(copy.snapshot());
  });

  it('keeps its invariants under random commands', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = playedTo(seed, 1000 * seed);
      const [hopper] = game.hoppers;
      const random = new Random(seed);
      let command = {};
      for (let tick = 0; tick < 2000 && game.state === 'playing'; tick++) {
        if (random.chance(0.05)) command = { steer: random.between(-1.5, 1.5), fire: random.chance(0.2) };
        const { cameraY, score, hearts } = game;
        const hurts = game.step(command).filter(({ type }) => type === 'hurt').length;
        const holds =
          game.cameraY >= cameraY &&
          game.score === Math.max(score, hopper.y - game.startY) &&
          game.hearts === hearts - hurts &&
          hopper.y <= game.cameraY + 480 &&
          hopper.x >= 0 &&
          hopper.x <= 540;
        expect(holds, `seed ${seed}, tick ${game.tick}`).toBe(true);
      }
    }
  });
});
