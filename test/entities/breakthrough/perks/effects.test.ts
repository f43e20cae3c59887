import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { placeOf } from '../../../../src/entities/breakthrough/perks/keepers.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { fallingBall, play } from '../scene.ts';
import { attack, benchBalls, brickAt, clearWall, damage, damaged, dive, enter, head, hit } from './scene.ts';
import { loseBall, newGame, smash, starsFromBrick, starsMade } from './scene.ts';

const wait = (game, seconds) => play(game, secondsToTicks(seconds));
const times = (count, act) => Array.from({ length: count }, act);
const breakColumns = (game, ...columns) => {
  for (const column of columns) for (const row of [0, 1, 2]) starsFromBrick(game, brickAt(game, column, row));
};

/** A scene that acts, takes the balls away, waits, and then measures. */
const after =
  (act, seconds, measure = damage) =>
  (game) => {
    act(game);
    benchBalls(game);
    wait(game, seconds);
    return measure(game);
  };

const headInto = (game) => hit(game, head(game));
const plainHit = (game, brick?) => hit(game, fallingBall(game, 0, 0), brick);
const ballCount = ({ balls, field }) => balls.length + field.waiting.length;
const heartsAfter = (act) => (game) => (act(game), game.hearts);
const isRisingAfter = (game, ball, ticks) => (play(game, ticks), Number(ball.direction.y > 0));

function bricksBrokenByThirdHeader(game) {
  for (const brick of game.bricks) brick.health = 5;
  hit(game, times(3, () => head(game))[2]);
  wait(game, 0.2);
  return 36 - game.bricks.length;
}

function starsCaughtFromAside(game, act = () => {}) {
  benchBalls(game);
  game.starField.spill({ x: game.hopper.x + 130, y: game.hopper.y }, 1);
  Object.assign(game.stars[0], { velocityX: 0, velocityY: 0 });
  act(game);
  wait(game, 0.5);
  return game.starsCaught;
}

function dunk(game) {
  game.hopper.stall();
  game.ink.y = game.hopper.bottom + 5;
  game.step({});
}

function fallThroughFloor(game) {
  for (const platform of [...game.climb.platforms]) game.burst(platform, Infinity);
  game.hopper.y = game.arena.floorY + 100;
  game.hopper.stall();
  do game.step({});
  while (game.hopper.velocityY <= 0);
}

function starsFromMarkedBrick(game) {
  game.starField.purse = 1000;
  return starsFromBrick(game, game.kit.props.highlighted[0]);
}

/** What each perk raises. Each scene is played with the perk and without it; a fusion's has its parents both times. */
const GAINS = {
  'extra-ball': ballCount,
  'quick-return': (game) => (loseBall(game), game.step({}), -Math.min(...game.field.waiting)),
  'heavy-ball': (game) => (plainHit(game), damage(game)),
  'piercing-header'(game) {
    for (const brick of game.bricks) brick.health = 1;
    headInto(game);
    wait(game, 0.15);
    return Number(game.balls[0].direction.y > 0 || game.balls[0].y > game.arena.barrier.top);
  },
  'split-header': (game) => (times(3, () => head(game)), game.balls.length),
  'big-head': (game) =>
    isRisingAfter(
      game,
      fallingBall(game, game.hopper.x + game.rules.kit.headerWidth / 2 + 25, game.hopper.top - 10),
      1,
    ),
  'ball-magnet'(game) {
    const ball = fallingBall(game, 500, game.arena.floorY + 450);
    wait(game, 0.5);
    return -ball.x;
  },
  'springy-floor': (game) => isRisingAfter(game, fallingBall(game, 500, game.arena.floorY + 20), 20),
  'explosive-landing': after(() => {}, 12),
  'chain-lightning': (game) => (times(4, () => plainHit(game)), damage(game)),
  blotter(game) {
    game.ink.y += 60;
    head(game);
    wait(game, 0.1);
    return -game.ink.y;
  },
  'spare-heart': ({ hearts }) => hearts,
  'fountain-pen': after(headInto, 3),
  scissors: after(
    (game) => hit(game, smash(game)),
    1,
    (game) => damaged(game).length,
  ),
  eraser: after((game) => times(3, () => head(game)), 1.5),
  stapler: (game) => (plainHit(game, game.arena.barrier.weakest), damaged(game).length),
  compass(game) {
    const planet = game.kit.props.planets[0] ?? { bearing: { x: 1, y: 0 }, radius: 90 };
    planet.bearing = { x: 1, y: 0 };
    const { x, y } = placeOf(planet, game.hopper);
    return isRisingAfter(game, fallingBall(game, x, y), 1);
  },
  paperclip: starsCaughtFromAside,
  highlighter: starsFromMarkedBrick,
  ruler: (game) => isRisingAfter(game, fallingBall(game, 540 - game.hopper.x, game.arena.floorY + 60), 30),
  sharpener(game) {
    const ball = Object.assign(game.balls[0], { x: 12, direction: { x: -0.6, y: 0.8 } });
    play(game, 4);
    hit(game, ball);
    return damage(game);
  },
  'hole-punch': bricksBrokenByThirdHeader,
  'carbon-paper': (game) => (plainHit(game), -brickAt(game, 10).health),
  'gold-star': after((game) => times(40, () => game.starField.spill(game.hopper, 1)), 1.5),
  'piggy-bank': (game) => ((game.starField.purse = 1000), clearWall(game), game.purse),
  'correction-fluid'(game) {
    attack(game, { x: 500, y: game.arena.floorY + 400 });
    head(game);
    return starsMade(game) - game.threats.all.length;
  },
  firecracker: after((game) => {
    for (let column = 0; column < 12; column++) {
      const brick = Object.assign(brickAt(game, column), { health: 1 });
      game.field.strike(brick, { by: 'ball', damage: 1, ball: game.balls[0] });
    }
  }, 0.5),
  glitter: (game) => (head(game), wait(game, 0.3), starsMade(game)),
  tightrope: starsFromBrick,
  'leaky-pen': ballCount,
  'neat-work': (game) => (head(game), game.multiplier),
  cramming: (game) => ((game.ink.y = game.arena.floorY - 100), game.step({}), headInto(game), damage(game)),
  'pop-quiz': starsFromBrick,
  detention: (game) => (attack(game, { x: 500, y: game.arena.floorY + 400 }), starsMade(game)),
  overtime: (game) => (breakColumns(game, 0, 1), play(game, 2), starsFromBrick(game)),
  'glass-heart': (game) => (loseBall(game), game.multiplier),
  pogo(game) {
    game.combo.stomp();
    clearWall(game);
    while (game.arena.number === 1) game.step({ choose: 0 });
    return ballCount(enter(game)) - game.kit.stats.balls;
  },
  'paper-plane': heartsAfter(dunk),
  shockwave(game) {
    dive(game);
    return isRisingAfter(game, fallingBall(game, 480, game.arena.floorY + 120), 45);
  },
  umbrella: heartsAfter((game) => attack(game, game.hopper)),
  comet: (game) => starsCaughtFromAside(game, dive),
  'second-wind'(game) {
    game.field.serveNow();
    game.kit.stats.balls++;
    game.step({});
    loseBall(game);
    smash(game);
    return game.multiplier;
  },
  thunderstorm: after(headInto, 3),
  confetti: (game) => (smash(game), game.balls.length),
  'solar-system': after(head, 1.5),
  'meteor-shower': after(dive, 2),
  fireworks: after(head, 1.5, (game) => damaged(game).length),
  earthquake: after(dive, 0.1, (game) => damaged(game).length),
  scrapbook: (game) => (times(3, () => plainHit(game)), damaged(game).length),
  jackpot: starsFromMarkedBrick,
};

/** The second thing that these do. */
const DEEDS = {
  'heavy-ball': (game) => ((brickAt(game, 1).health = 1), plainHit(game), -brickAt(game, 2).health),
  'piercing-header': after(headInto, 1, (game) => -brickAt(game, 1, 0).health),
  'big-head'(game) {
    game.starField.spill({ x: game.hopper.x + 100, y: game.hopper.top }, 1);
    head(game);
    return Number(game.stars[0].variant === 'homing');
  },
  'quick-return': after(loseBall, 2),
  'spare-heart': after((game) => attack(game, game.hopper), 2),
  tightrope: heartsAfter(fallThroughFloor),
};

const inkSpeedOnceOpen = (game) => (breakColumns(game, 0, 1), play(game, 2), game.ink.speed);

/** What each dare lowers. */
const PRICES = {
  tightrope: ({ floor }) => floor.length,
  'leaky-pen': ({ ink }) => -ink.speed,
  'neat-work': (game) => (loseBall(game), game.multiplier),
  cramming: ({ ink }) => -ink.y,
  'pop-quiz': after(
    () => {},
    15,
    ({ multiplier }) => multiplier,
  ),
  detention: ({ kit }) => -kit.stats.attackPace,
  overtime: (game) => -inkSpeedOnceOpen(game),
  'glass-heart': ({ hearts }) => hearts,
};

const headerDamage = (game) => (headInto(game), damage(game));

/** What each kit raises and lowers, beside the plain one. */
const KITS = {
  'art-box': [ballCount, headerDamage],
  'geometry-set': [headerDamage, ballCount],
  'gym-bag': [after(dive, 0.6, ({ multiplier }) => multiplier), GAINS['neat-work']],
};

function withAndWithout(name, scene) {
  const { parents = [] } = BREAKTHROUGH_2.perks[name];
  return [[...parents, name], parents].map((perks) => scene(enter(newGame(perks))));
}

it('has a scene for every perk, fusion and kit', () => {
  expect(Object.keys(GAINS).sort()).toEqual(Object.keys(BREAKTHROUGH_2.perks).sort());
  expect(['pencil-case', ...Object.keys(KITS)].sort()).toEqual(Object.keys(BREAKTHROUGH_2.kits).sort());
});

it.each([GAINS, DEEDS].flatMap(Object.entries))('%s does what it says', (name, scene) => {
  const [withIt, without] = withAndWithout(name, scene);
  expect(withIt).toBeGreaterThan(without);
});

it.each(Object.entries(PRICES))('%s has its price', (name, scene) => {
  const [withIt, without] = withAndWithout(name, scene);
  expect(withIt).toBeLessThan(without);
});

it('the tightrope snaps as it catches a fall', () => {
  const game = enter(newGame(['tightrope']));
  const { hearts } = game;
  times(2, () => fallThroughFloor(game));
  expect(game.hearts).toBe(hearts - 1);
});

describe('a kit', () => {
  it('is plain by default', () => {
    const { perks, kit } = newGame([], 'pencil-case');
    expect([perks, kit.stats]).toEqual([[], BREAKTHROUGH_2.kit]);
  });

  it.each(Object.entries(KITS))('such as %s has a strength and a weakness', (kit, [strength, weakness]) => {
    const beside = (scene) => scene(enter(newGame([], kit))) - scene(enter(newGame([])));
    expect(beside(strength)).toBeGreaterThan(0);
    expect(beside(weakness)).toBeLessThan(0);
  });
});
