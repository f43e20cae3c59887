import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClimbGame } from '../../../../src/entities/climb/climb-game.ts';
import { patrolPosition } from '../../../../src/entities/climb/patrol.ts';
import { ARCADE_1 } from '../../../../src/entities/climb/rules/v1/arcade.ts';
import { partsOf } from '../../../../src/entities/climb/world.ts';
import { createBot, createGame, generateCourse } from '../../../../src/headless.ts';

const ROCKET = ARCADE_1.items.find(({ variant }) => variant === 'rocket');

function play(seed, skill, goal, afterTick = undefined) {
  const game = new ClimbGame(ARCADE_1, seed);
  const bot = createBot(game, { skill });
  const events = [];
  while (game.state === 'playing' && game.score < goal && game.tick < 75_000) {
    events.push(...game.step(bot()));
    afterTick?.(game);
  }
  return { game, events };
}

describe('the course of a run', () => {
  it('is that of generateCourse, ids and patrols too, however it is played', () => {
    const seen = new Map();
    play(11, 'skilled', 50_000, (game) => {
      for (const part of partsOf(game)) seen.set(part.id, part);
    });
    const atTickZero = [...seen.values()].map((part) => {
      if (part.patrol) part.x = patrolPosition(part.patrol, 0);
      if (part.lift) part.y = patrolPosition(part.lift, 0);
      return part.toView();
    });
    const planned = generateCourse({ mode: 'arcade', seed: 11, height: 55_000 });
    expect(seen.size).toBeGreaterThan(400);
    expect(atTickZero.sort((a, b) => a.id - b.id)).toEqual(planned.slice(0, seen.size));
  });

  it('has each danger in place 500 px before it shows, to be announced, and keeps few entities', () => {
    const game = new ClimbGame(ARCADE_1, 3);
    const leads = new Map();
    let most = 0;
    while (game.score < 500_000) {
      if (!game.leader.flying) game.leader.launch(ROCKET);
      game.step();
      for (const danger of [...game.monsters, ...game.hazards]) {
        if (!leads.has(danger)) leads.set(danger, (danger.beam ?? danger).y - 85 - game.cameraY - 960);
      }
      most = Math.max(most, partsOf(game).length);
    }
    expect(leads.size).toBeGreaterThan(100);
    expect(Math.min(...leads.values())).toBeGreaterThan(500);
    expect(most).toBeLessThan(70);
  });
});

it('a clone taken at any height plays on alike under any commands', () => {
  const command = fc.record({ steer: fc.double({ min: -1, max: 1, noNaN: true }), fire: fc.boolean() });
  fc.assert(
    fc.property(
      fc.nat(1000),
      fc.nat(40_000),
      fc.array(command, { minLength: 12 }),
      (seed, height, commands) => {
        const { game } = play(seed, 'sloppy', height);
        const finish = (one) => [
          commands.flatMap((held) => Array.from({ length: 40 }, () => one.step(held)).flat()),
          one.snapshot(),
        ];
        expect(finish(game.clone())).toEqual(finish(game));
      },
    ),
    { seed: 1, numRuns: 10 },
  );
});

describe('the bots', () => {
  it.each([1, 2, 3])('the skilled one reaches 60,000 px unhurt on seed %d', (seed) => {
    const { game, events } = play(seed, 'skilled', 60_000);
    expect(game.score).toBeGreaterThanOrEqual(60_000);
    expect(events.filter(({ type }) => type === 'hurt')).toEqual([]);
  });

  it('the skilled one gets through the patterns above that, too', () => {
    const { game, events } = play(4, 'skilled', 100_000);
    expect(game.score).toBeGreaterThanOrEqual(100_000);
    expect(events.filter(({ type }) => type === 'hurt')).toEqual([]);
  });

  it('the sloppy one reacts after 200 ms', () => {
    const game = createGame({ mode: 'arcade', seed: 1 });
    const bot = createBot(game, { skill: 'sloppy' });
    while (!bot().steer) game.step();
    expect(game.tick).toBe(25);
  });

  it('the sloppy one loses, mostly after one to three minutes', () => {
    const games = Array.from({ length: 15 }, (_, index) => play(index + 1, 'sloppy', Infinity).game);
    const seconds = games.map(({ tick }) => tick / 125).sort((a, b) => a - b);
    expect(games.filter(({ state }) => state !== 'lost')).toHaveLength(0);
    expect(seconds[7]).toBeGreaterThan(60);
    expect(seconds[7]).toBeLessThan(180);
  });
});
