import { describe, expect, it } from 'vitest';
import { Drop } from '../../../../src/entities/balls/drop.ts';
import { EFFECTS_1 } from '../../../../src/entities/bricks/rules/v1/effects.ts';
import { brickAt, hit, ofType, play, QUIET, scene, SPEED, throwBall, until } from '../scene.ts';

const DOWN = { x: 0, y: -1 };

function given(names, grid) {
  const game = scene(grid);
  for (const name of names) game.field.give(name);
  return game;
}

function dropIn(game, ...kinds) {
  const drops = kinds.map((kind) => new Drop(game.nextId(), kind, { x: 40, y: 800 }, QUIET.drop));
  game.field.drops.push(...drops);
  return drops;
}

describe('what no pin shows', () => {
  it('a ghost paddle vanishes after 25 ticks at rest', () => {
    const game = given(['ghost-paddle']);
    play(game, 0.2);
    expect(game.paddle.vanished).toBe(false);
    game.step({});
    expect(game.paddle.vanished).toBe(true);
  });

  it('there are never more than 256 balls', () => {
    expect(given(Array(300).fill('extra-ball')).balls).toHaveLength(256);
  });
});

describe('the table of effects', () => {
  it('may leave an effect out, which then does nothing', () => {
    const game = scene(undefined, {}, { ...QUIET, effects: { life: EFFECTS_1.life } });
    game.field.give('extra-ball');
    game.field.give('life');
    expect([game.balls.length, game.hearts]).toEqual([1, 4]);
  });

  it('holds frozen prototypes under their own names', () => {
    for (const [name, { ball, paddle, field }] of Object.entries(EFFECTS_1)) {
      const effect = ball ?? paddle ?? field;
      expect([effect.name, Object.isFrozen(effect)]).toEqual([name, true]);
    }
  });

  it.each(
    Object.entries({ 'gold-shower': 20, sticky: 20, frozen: 1, 'ghost-paddle': 20, chaotic: 20 }).concat(
      Object.entries({ piercing: 5, explosive: 5, floor: 10, darkness: 10 }),
    ),
  )('runs %s for %i s, and shows its time', (name, seconds) => {
    const game = given([name]);
    play(game, seconds - 0.2);
    expect(game.runningEffects).toEqual([{ name, ticksLeft: 25, totalTicks: seconds * 125 }]);
    play(game, 0.2);
    expect(game.runningEffects).toEqual([]);
  });
});

describe('effects on the ball', () => {
  it('multiply the strongest speed-up by the strongest slow-down, and add boosts on top', () => {
    const speed = (...names) => given(names).balls[0].speed;
    expect(speed('fast', 'fast')).toBe(SPEED * 1.35);
    expect(speed('fast', 'downfall', 'slow')).toBe(SPEED * 2 * 0.7);
    expect(speed('slow', 'accelerate', 'accelerate')).toBe(SPEED * 0.7 + 360);
    expect(speed(...Array(9).fill('accelerate'))).toBe(SPEED + 500);
  });

  it('accelerate: halves each second', () => {
    const game = given(['accelerate']);
    const boosts = [1, 1].map((seconds) => play(game, seconds) && game.balls[0].speed - SPEED);
    expect(boosts.map((boost) => boost.toFixed(2))).toEqual(['90.00', '45.00']);
  });

  it('downfall: straight down at double speed, until the ball hits something', () => {
    const game = scene(['....d...7'], { d: { effect: 'downfall' } });
    const ball = throwBall(game, 230, 800, { x: 1, y: 1 });
    until(game, 'brick-broke');
    game.step({});
    expect([ball.x - ball.previousX, ball.y - ball.previousY]).toEqual([0, -8]);
    until(game, 'paddle-hit');
    expect(ball.speed).toBe(SPEED);
  });

  it('downfall: does not drill into the brick that gave it', () => {
    const game = scene(['........7', '.........', '....d....'], { d: { health: 5, effect: 'downfall' } });
    const ball = throwBall(game, 270, 821, DOWN);
    play(game, 0.05);
    expect([brickAt(game, 4, 2).health, ball.direction.y, ball.speed]).toEqual([4, 1, SPEED]);
  });

  it('piercing: breaks a whole column in one pass', () => {
    const game = given(['piercing'], ['....E...7', '....7....', '....#....', '....3....']);
    throwBall(game, 270, 700);
    until(game, 'brick-resisted');
    expect([game.bricks.length, game.score]).toEqual([2, 60]);
  });

  it('explosive: takes the neighbours too', () => {
    const game = given(['explosive'], ['..77777..', '..77777..']);
    hit(game, 4, 1);
    until(game, 'exploded');
    expect(game.bricks).toHaveLength(4);
  });

  it.each([[['weak']], [['weak', 'piercing']]])('weak: fails 40%% of hits, given %j', (names) => {
    const game = scene(Array(18).fill('1'.repeat(40)));
    const types = Array.from({ length: 500 }, () => {
      for (const name of names) game.field.give(name);
      const { column, row } = game.bricks.reduce((a, b) => (b.y < a.y ? b : a)).placed;
      return hit(game, column, row)[0].type;
    });
    expect(types.filter((type) => type === 'brick-resisted').length / 500).toBeCloseTo(0.4, 1);
  });

  it('chaotic: rebounds at random, but a side wall does not turn it round', () => {
    const game = given(['chaotic'], ['....E...7']);
    const offBrick = Array.from({ length: 10 }, () => hit(game, 4, 0) && game.balls[0].direction.x);
    expect(new Set(offBrick).size).toBe(10);
    const offWall = Array.from({ length: 10 }, () => {
      const ball = throwBall(game, 10, 400, { x: -1, y: 1 });
      return game.step({}) && ball.direction.y;
    });
    expect(new Set(offWall).size).toBeGreaterThan(3);
    expect(Math.min(...offWall)).toBeGreaterThan(0);
  });
});

describe('effects on the paddle', () => {
  it.each([
    [['longer'], 148],
    [['longer', 'longer', 'shorter'], 160],
    [Array(5).fill('longer'), 220],
    [Array(5).fill('shorter'), 60],
  ])('%j make it %i px wide, for a while', (names, width) => {
    const game = given(names);
    const widths = [1, 30].map((seconds) => play(game, seconds, { pointerX: 0 }) && game.paddle.right);
    expect(widths).toEqual([width, 108]);
  });

  it('sticky: holds the ball until fire, or for 2.5 s', () => {
    const game = given(['sticky']);
    const ball = throwBall(game, 300, 200, DOWN);
    until(game, 'paddle-hit');
    play(game, 2, { pointerX: 100 });
    expect([ball.variant, ball.x]).toEqual(['held', 130]);
    expect(ofType(game.clone().step({ fire: true }), 'served')).toHaveLength(1);
    expect(ofType(play(game, 0.6), 'served')).toHaveLength(1);
  });

  it('gun: shoots a hit off what is above, and a wall stops its bullets', () => {
    const game = given(['gun'], ['....7....', '....#....', '....3....']);
    const events = play(game, 10);
    expect(ofType(events, 'brick-hit').map(({ by, health }) => `${by} ${health}`)).toEqual([
      'bullet 2',
      'bullet 1',
    ]);
    expect(ofType(events, 'bullet-spent')).toHaveLength(ofType(events, 'shot').length);
    expect([game.bricks.length, game.bullets]).toEqual([2, []]);
  });

  it('frozen: takes no command until it thaws', () => {
    const game = given(['frozen']);
    play(game, 1, { pointerX: 100, bump: true });
    expect([game.paddle.x, game.paddle.y]).toEqual([270, 170]);
    game.step({ pointerX: 100 });
    expect(game.paddle.x).toBe(100);
  });

  it('ghost-paddle: vanishes while still, yet returns the ball', () => {
    const game = given(['ghost-paddle']);
    throwBall(game, 270, 400, DOWN);
    until(game, 'paddle-hit');
    expect(game.paddle.vanished).toBe(true);
    game.step({ steer: 1 });
    expect(game.paddle.vanished).toBe(false);
    play(game, 0.5);
    game.field.give('end-effects');
    expect(game.paddle.vanished).toBe(false);
  });
});

describe('effects on the field', () => {
  it.each([200, 500, 1000, 2000, 5000, 10000])('points-%i', (points) => {
    expect(given([`points-${points}`]).score).toBe(points);
  });

  it('gold-shower: every brick drops points', () => {
    const game = given(['gold-shower'], ['111.....7']);
    for (const column of [0, 1, 2]) hit(game, column, 0);
    expect(game.drops.map(({ variant }) => variant)).toEqual(Array(3).fill('points-1000'));
  });

  it('extra-ball: leaves the paddle at once, up to a limit', () => {
    const game = given(Array(300).fill('extra-ball'));
    play(game, 0.2);
    expect(game.balls.filter(({ y }) => y > 250)).toHaveLength(255);
  });

  it('floor: returns a missed ball, but not one that is already past it', () => {
    const game = given(['floor']);
    const ball = throwBall(game, 20, 200, DOWN);
    expect(until(game, 'wall-hit').surface).toBe('floor');
    expect(ball.direction.y).toBe(1);
    throwBall(game, 20, 115, DOWN);
    expect(ofType(play(game, 1), 'hurt')).toHaveLength(1);
  });

  it('random: gives any other drop', () => {
    const game = scene();
    const events = [];
    game.emit = (event) => events.push(event);
    for (let draw = 0; draw < 300; draw++) game.field.give('random');
    const names = ofType(events, 'effect-applied').map(({ name }) => name);
    expect([names.length, new Set(names).size]).toEqual([600, Object.keys(EFFECTS_1).length - 2]);
  });

  it('joker: collects the good drops that are falling', () => {
    const game = scene();
    dropIn(game, 'life', 'joker', 'frozen', 'points-200');
    game.field.give('joker');
    game.step({});
    expect([game.hearts, game.score, game.drops.map(({ variant }) => variant)]).toEqual([4, 200, ['frozen']]);
  });

  it('end-effects: ends them on every carrier, but does not serve the ball', () => {
    const game = given(['fast', 'gun', 'floor', 'end-effects']);
    expect([game.runningEffects, game.balls[0].variant]).toEqual([[], 'held']);
  });

  it('more-time: adds 7 s on every carrier', () => {
    const game = given(['piercing', 'sticky', 'floor', 'more-time']);
    expect(game.runningEffects.map(({ ticksLeft }) => ticksLeft / 125)).toEqual([17, 27, 12]);
  });

  it.each([
    [
      ['bad-magnet', 'good-magnet'],
      [270, 40, 40],
    ],
    [
      ['good-magnet', 'bad-magnet'],
      [40, 270, 40],
    ],
  ])('%j: the later magnet draws its own kind of drop', (names, places) => {
    const game = given(names);
    const drops = dropIn(game, 'life', 'frozen', 'random');
    play(game, 2);
    expect(drops.map(({ x }) => x)).toEqual(places);
  });
});
