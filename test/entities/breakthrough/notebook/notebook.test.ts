import { describe, expect, it } from 'vitest';
import { isOver } from '../../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { attackerOf } from '../../../../src/entities/breakthrough/barrier/legend.ts';
import { BreakthroughGame } from '../../../../src/entities/breakthrough/breakthrough-game.ts';
import { GUARDIAN_NAMES } from '../../../../src/entities/breakthrough/kinds.ts';
import { gradeOf } from '../../../../src/entities/breakthrough/notebook/grade.ts';
import { PerkDeck } from '../../../../src/entities/breakthrough/perks/perk-deck.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { createBot, createGame } from '../../../../src/headless.ts';
import { soakNotebook, watchLimits } from '../../../../tools/soak/notebook.ts';
import { next, play, totalHealth, typesOf } from '../scene.ts';
import { hover, ofType, quietArena, sweepAway } from './scene.ts';

const { patterns } = BREAKTHROUGH_2.wall;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const gameAt = (wall, seed = 1, options = {}) => new BreakthroughGame(BREAKTHROUGH_2, seed, wall, options);

/** A game that has just taken `room` at the fork before `wall`. */
function enter(room, wall = 3, options = {}) {
  for (let seed = 1; ; seed++) {
    const game = gameAt(wall, seed, options);
    const { left, right, y } = game.fork;
    if (left.room !== room && right.room !== room) continue;
    const events = hover(game, { x: left.room === room ? 120 : 420, y: y + 60 });
    expect(ofType(events, 'room-chosen')).toMatchObject([{ room, number: wall }]);
    return game;
  }
}

function inShop(purse, options = {}) {
  const game = enter('shop', 3, options);
  game.starField.purse = purse;
  game.hopper.hearts = 1;
  next(game, 'shop-opened');
  return game;
}

describe('walls', () => {
  it('are at least 40, no two of one shape', () => {
    expect(patterns.length).toBeGreaterThanOrEqual(40);
    expect(new Set(patterns.map(({ rows }) => rows.join())).size).toBe(patterns.length);
  });

  it.each(patterns)('$name spans the page, is shut, can be opened, and attacks if it should', (pattern) => {
    const { rows, movers, from, room } = pattern;
    const pairs = Array.from({ length: 11 }, (_, column) =>
      rows.map((row) => row.slice(column, column + 2)).join(''),
    );
    expect(rows.map((row) => row.length)).toEqual(rows.map(() => 12));
    expect(pairs.filter((pair) => /^\.+$/.test(pair))).toEqual([]);
    expect(pairs.some((pair) => !pair.includes('#'))).toBe(true);
    for (const { sway } of movers) expect(sway.max).toBeGreaterThan(sway.min);
    const characters = [rows, movers.map((mover) => mover.rows)].flat(2).join('');
    expect(/[v!o+]/.test(characters)).toBe(from > 1 && room !== 'bonus');
  });

  it('have two guardians for each of walls 4, 8 and 12', () => {
    const met = [4, 8, 12].map(
      (wall) => new Set(SEEDS.map((seed) => gameAt(wall, seed).arena.guardian.name)),
    );
    expect(met).toEqual([0, 2, 4].map((first) => new Set(GUARDIAN_NAMES.slice(first, first + 2))));
  });

  it('can have sliders, which move and fall as the hopper leaves', () => {
    const game = SEEDS.map((seed) => quietArena({ wall: 9, seed })).find(
      ({ arena }) => arena.barrier.parts.length > 1,
    );
    const [slider] = game.arena.barrier.parts[1].grid.bricks;
    const { x } = slider;
    play(game, 30);
    expect(slider.x).not.toBe(x);
    game.arena.draughts = [{ left: 0, right: 540, bottom: 0, top: Infinity }];
    expect(next(game, 'draught-caught').rubble.length).toBeGreaterThan(0);
    expect(slider.gone).toBe(true);
  });
});

describe('a fork', () => {
  it('leads to a bonus wall that never attacks and spills double', () => {
    const game = enter('bonus');
    expect(game.bricks.filter(attackerOf)).toEqual([]);
    game.starField.spillFrom(game.hopper);
    expect(game.stars.filter(({ variant }) => variant === 'falling')).toHaveLength(2);
  });

  it('leads to a hard wall that earns no common perk', () => {
    const game = enter('hard');
    hover(game, { x: 270, y: game.arena.floorY + 60 });
    sweepAway(game);
    expect(game.offer.map((name) => game.rules.perks[name].rarity)).not.toContain('common');
    expect(game.offer).toHaveLength(3);
  });
});

describe('a shop', () => {
  const buy = (game, type) =>
    game.step({ choose: game.menu.options.findIndex((option) => option.type === type) });

  it('sells a perk, a heart and a reroll for stars, and is left by choosing 0', () => {
    const game = inShop(10_000);
    const { options } = game.menu;
    expect(typesOf(options)).toEqual(['leave', 'perk', 'perk', 'perk', 'heart', 'reroll']);
    const bought = ofType(
      ['heart', 'perk', 'reroll'].flatMap((type) => buy(game, type)),
      'bought',
    );
    expect(game.purse).toBe(10_000 - bought.reduce((sum, { price }) => sum + price, 0));
    expect(game).toMatchObject({ hearts: 2, perks: [options[1].name], state: 'choosing' });
    expect(typesOf(game.menu.options)).toEqual(['leave', 'perk', 'perk', 'perk', 'reroll']);
    expect(game.menu.options.at(-1).price).toBeGreaterThan(options.at(-1).price);
    game.step({ choose: 0 });
    expect(typesOf(play(game, 300))).not.toContain('shop-opened');
    expect(game.state).toBe('playing');
  });

  it('makes even the richest choose', () => {
    const game = inShop(1e6);
    const perks = game.menu.options.filter(({ type }) => type === 'perk');
    const prices = perks.map(({ price }) => price);
    expect(Math.min(...prices)).toBeGreaterThan(game.purse / 3);
    expect(Math.max(...prices)).toBeLessThan(game.purse / 2);
  });

  it('gives nothing for too few stars, or for an option that it lacks', () => {
    const game = inShop(1);
    expect([1, 4, 5, 99].flatMap((choose) => game.step({ choose }))).toEqual([]);
    expect(game).toMatchObject({ purse: 1, perks: [], state: 'choosing' });
  });
});

describe('wall 12', () => {
  const won = () => {
    const game = quietArena({ wall: 12 });
    expect(ofType(sweepAway(game), 'notebook-won')).toMatchObject([{ year: 1 }]);
    expect(game.menu).toEqual({ kind: 'won', options: [{ type: 'finish' }, { type: 'endless' }] });
    return game;
  };

  it('wins the run, with an A', () => {
    const game = won();
    game.step({ choose: 0 });
    expect(game).toMatchObject({ state: 'won', hasWon: true, wallsCleared: 12, endedBy: null });
    expect(gradeOf(game)).toBe('A');
    game.addPoints(1e8, game.hopper);
    expect(gradeOf(game)).toBe('A+');
  });

  it('or leads on to endless play', () => {
    const game = won();
    game.step({ choose: 1 });
    game.step({ choose: 0 });
    expect(game).toMatchObject({ state: 'playing', hasWon: true, arena: { number: 13 } });
  });

  it('whose ink in the end outruns the skilled bot on the climb, whatever it holds', () => {
    const game = gameAt(90);
    const bot = createBot(game);
    while (!isOver(game) && game.tick < secondsToTicks(30)) game.step(bot());
    expect(game.endedBy).toBe('ink');
  });
});

it('the grade rises with the walls passed', () => {
  expect([1, 3, 5, 7, 9].map((wall) => gradeOf(gameAt(wall))).join('')).toBe('FEDCB');
});

describe('each year is harder than the one before:', () => {
  const sum = (of) => SEEDS.reduce((total, seed) => total + of(seed), 0);
  const MEASURES = {
    'busy-walls': (year) => {
      const game = quietArena({ guardian: 'crab', year });
      next(game, 'attack-announced');
      return -game.tick;
    },
    'runny-ink': (year) => quietArena({ year, kit: { inkPace: 1 } }).ink.speed,
    'worn-floors': (year) =>
      -sum((seed) => gameAt(6, seed, { year }).floor.filter(({ variant }) => variant === 'normal').length),
    'dear-shops': (year) => inShop(0, { year }).menu.options.at(-1).price,
    'thick-paper': (year) => sum((seed) => totalHealth(gameAt(2, seed, { year }))),
    'quick-balls': (year) => gameAt(1, 1, { year }).arena.ballSpeed,
    'faint-heart': (year) => -gameAt(1, 1, { year }).hopper.maxHearts,
  };

  it.each(BREAKTHROUGH_2.handicaps.map(({ name }, index) => [index + 2, name]))(
    'year %i, by %s',
    (year, name) => {
      expect(MEASURES[name](year)).toBeGreaterThan(MEASURES[name](year - 1));
      expect(MEASURES[name](8)).toBeGreaterThan(MEASURES[name](1));
    },
  );
});

describe('a start', () => {
  it('takes a year and a kit', () => {
    const game = createGame({ mode: 'breakthrough', rules: 2, seed: 1, year: 8, kit: 'art-box' });
    expect(game).toMatchObject({ year: 8, kitName: 'art-box', perks: BREAKTHROUGH_2.kits['art-box'].perks });
  });

  it.each([
    { year: 0 },
    { year: 9 },
    { year: 1.5 },
    { kit: 'satchel' },
    { rules: 1, year: 2 },
    { rules: 1, kit: 'art-box' },
    { mode: 'arcade', rules: 1, year: 1 },
  ])('refuses %o', (options) =>
    expect(() => createGame({ mode: 'breakthrough', rules: 2, seed: 1, ...options })).toThrow(RangeError),
  );

  it('offers a perk only once its step is unlocked', () => {
    const { unlocks } = BREAKTHROUGH_2;
    const dealt = (unlocked) => new PerkDeck(BREAKTHROUGH_2, 1, unlocked).deal(99, []);
    unlocks.forEach(({ stars, perks = [] }, step) => {
      expect(stars).toBeGreaterThan(unlocks[step - 1]?.stars ?? 0);
      expect(
        dealt(step + 1)
          .filter((name) => !dealt(step).includes(name))
          .sort(),
      ).toEqual(perks.toSorted());
    });
  });
});

it('a clone plays on the same, amid stars and attacks', () => {
  const game = quietArena({ wall: 10, kit: { balls: 2, inkPace: 1 } });
  const bot = createBot(game);
  while (game.threats.all.length === 0 || game.starsCaught === 0) game.step(bot());
  const copy = game.clone();
  for (let tick = 0; tick < 400; tick++) {
    const command = bot();
    expect(copy.step(command)).toEqual(game.step(command));
  }
  expect(copy.snapshot()).toEqual(game.snapshot());
});

describe('the soak with random builds', () => {
  it.each([1, 2, 3])('finds no fault on seed %i', (seed) => {
    const { fault, contacts } = soakNotebook(seed, 2500);
    expect(fault).toBeUndefined();
    expect(contacts).toBeGreaterThan(10);
  });

  it('would notice that no ball comes back', () => {
    const game = quietArena();
    const findOverdue = watchLimits(game);
    expect(findOverdue()).toBeUndefined();
    play(game, secondsToTicks(5));
    expect(findOverdue()).toBe('No ball comes back');
  });
});
