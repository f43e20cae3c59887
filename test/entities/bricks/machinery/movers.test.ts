import { describe, expect, it } from 'vitest';
import { BallWatch } from '../../../../tools/soak/ball-watch.ts';
import { brickAt, hit, ofType, park, play, SPEED, throwBall, until } from '../scene.ts';
import { at, by, machine, slab } from './scene.ts';

const DOWN = { x: 0, y: -1 };
const moverOf = (game) => game.field.machinery.movers[0];
const boxAfter = (game, seconds) => {
  play(game, seconds);
  const { x, y, width, height } = moverOf(game);
  return [x, y, width, height].map(Math.round);
};

/** Plays under the soak's checks, and counts the times that something turned back. */
function pinches(game, seconds) {
  const watch = new BallWatch(game);
  const step = game.step.bind(game);
  const events = [];
  game.step = (command) => events[events.push(step(command)) - 1];
  while (game.tick < seconds * 125) expect(watch.step({})).toBeUndefined();
  return ofType(events.flat(), 'turned-back').length;
}

describe('an obstacle', () => {
  it('slides to the end of its rail and back, from its phase', () => {
    const game = machine({
      obstacles: [{ ...slab(80, 490, 120, 510), slide: { by: by(200, 100), seconds: 8, phase: 0.25 } }],
    });
    expect([0, 2, 4].map((seconds) => boxAfter(game, seconds))).toEqual([
      [200, 550, 40, 20],
      [300, 600, 40, 20],
      [100, 500, 40, 20],
    ]);
  });

  it.each([
    [undefined, 2, [270, 400, 20, 100]],
    [-360, 2, [270, 600, 20, 100]],
    [90, 4, [270, 400, 20, 100]],
    [90, 8, [370, 500, 100, 20]],
  ])('that turns by %s degrees in 8 s is, after %i s, at %j', (degrees, seconds, box) => {
    const turn = { pivot: at(270, 500), degrees, seconds: 8 };
    expect(boxAfter(machine({ obstacles: [{ ...slab(320, 490, 420, 510), turn }] }), seconds)).toEqual(box);
  });

  it('drags a ball the way that it slides', () => {
    const game = machine({
      obstacles: [{ ...slab(0, 500, 300, 520), slide: { by: by(200, 0), seconds: 2, phase: 0.2 } }],
    });
    const ball = throwBall(game, 270, 470);
    until(game, 'wall-hit');
    expect(ball.direction.x).toBeGreaterThan(0.15);
  });

  it('bats a ball away faster, and the speed fades', () => {
    const game = machine({ obstacles: [{ ...slab(170, 495, 370, 505), turn: { seconds: 2 } }] });
    const ball = throwBall(game, 190, 530, DOWN);
    until(game, 'wall-hit');
    expect(ball.speed).toBeGreaterThan(SPEED + 300);
    park(game);
    play(game, 2);
    expect(ball.speed).toBe(SPEED);
  });

  it('hits a ball that it overtakes', () => {
    const game = machine({
      obstacles: [{ ...slab(0, 300, 20, 800), slide: { by: by(360, 0), seconds: 2, phase: 0.25 } }],
    });
    const ball = throwBall(game, 215, 400, { x: 0.1, y: 1 });
    until(game, 'wall-hit', {}, 0.1);
    expect(ball.direction.x).toBeGreaterThan(0.8);
  });
});

describe('rather than crush a ball', () => {
  const lid = { ...slab(0, 700, 540, 720), slide: { by: by(0, 190), seconds: 2, phase: 0.2 } };
  const jaw = (left, distance) => ({
    ...slab(left, 300, left + 20, 890),
    slide: { by: by(distance, 0), seconds: 1, phase: 0.3 },
  });
  it.each([
    ['the ceiling', { obstacles: [lid] }, 270, 850],
    ['a solid brick', { obstacles: [lid], grid: ['EEEEEEEE7'] }, 100, 820],
    ['the side', { obstacles: [jaw(400, 150)] }, 530, 600],
    ['another mover', { obstacles: [jaw(110, 170), jaw(410, -170)] }, 270, 600],
  ])('against %s, an obstacle turns back', (_, level, x, y) => {
    const game = machine(level);
    throwBall(game, x, y);
    expect(pinches(game, 0.6)).toBeGreaterThan(0);
    expect(moverOf(game).clock).toBeLessThan(moverOf(game).previousClock);
  });

  it('against the side, a march turns round', () => {
    const game = machine({
      grid: ['7........', ...Array(8).fill('.......E.')],
      marches: [{ firstRow: 1, lastRow: 8, speed: 9 }],
    });
    throwBall(game, 525, 700);
    expect(pinches(game, 0.3)).toBeGreaterThan(0);
    expect(game.field.machinery.squads[0].pace).toBeLessThan(0);
  });
});

describe('a march', () => {
  const marching = (grid, speed = 1) => machine({ grid, marches: [{ firstRow: 1, lastRow: 1, speed }] });
  const xsOf = (game) => game.bricks.map(({ x }) => Math.round(x)).sort((a, b) => a - b);

  it('walks to the side and turns round, while other rows stand', () => {
    const game = marching(['7........', '.....1.1.']);
    play(game, 1);
    expect(xsOf(game)).toEqual([30, 390, 510]);
    play(game, 2.008);
    expect(xsOf(game)).toEqual([30, 270, 390]);
  });

  it('goes further once its outermost brick is gone', () => {
    const game = marching(['7........', '.....1.1.']);
    hit(game, 7, 1);
    park(game);
    play(game, 3);
    expect(xsOf(game)[1]).toBeGreaterThan(505);
  });

  it('is hit where it has walked to, and blasts what is beside it there', () => {
    const game = marching(['1...1...7', '*........']);
    play(game, 4);
    throwBall(game, 270, 780);
    expect(until(game, 'brick-broke').variant).toBe('explosive');
    until(game, 'exploded');
    expect([brickAt(game, 0, 0)?.health, brickAt(game, 4, 0)]).toEqual([1, undefined]);
  });

  it('grows no brick beyond the page', () => {
    const game = marching(['7........', '.......!.']);
    play(game, 0.4);
    game.field.strike(brickAt(game, 7, 1), { by: 'bullet', damage: 1 });
    expect(game.bricks.filter(({ placed }) => placed.row === 1).map(({ x }) => Math.round(x))).toEqual([414]);
  });

  it('takes a hit from a ball that it walks into', () => {
    const game = marching(['7........', '...2.....'], 8);
    throwBall(game, 251, 820, { x: 0.1, y: 1 });
    expect(until(game, 'brick-hit', {}, 0.05).health).toBe(1);
  });
});
