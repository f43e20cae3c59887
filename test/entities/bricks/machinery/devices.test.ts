import { describe, expect, it } from 'vitest';
import { MIN_RISE } from '../../../../src/entities/balls/direction.ts';
import { BRICKS_1 } from '../../../../src/entities/bricks/rules/v1/bricks.ts';
import { follower, ofType, park, play, SPEED, throwBall, until } from '../scene.ts';
import { at, machine, wide } from './scene.ts';

const DOWN = { x: 0, y: -1 };
const portal = (from, to) => ({ type: 'portal', from: at(...from), to: at(...to) });
const door = (fields) => ({ type: 'door', from: at(0, 700), to: at(540, 700), colour: 'red', ...fields });
const button = (fields) => ({ type: 'switch', centre: at(100, 400), colour: 'red', ...fields });
const opennessOf = (game) => game.field.machinery.doors.map(({ isOpen }) => isOpen);

function press(game) {
  throwBall(game, 100, 370);
  until(game, 'wall-hit');
  game.step({});
}

it('a bumper kicks a ball straight away from its middle', () => {
  const game = machine({ devices: [{ type: 'bumper', centre: at(270, 500), radius: wide(30) }] });
  const ball = throwBall(game, 255, 440);
  const { normal } = until(game, 'bumper-kicked');
  expect(ball.speed).toBeGreaterThan(SPEED + 300);
  expect(ball.direction.x * normal.x + ball.direction.y * normal.y).toBeGreaterThan(0.96);
});

describe('a portal', () => {
  it.each([
    [
      [100, 400],
      [400, 600],
    ],
    [
      [400, 600],
      [100, 400],
    ],
  ])('takes a ball from %j to %j, and keeps its direction', ([x, y], exit) => {
    const game = machine({ devices: [portal([100, 400], [400, 600])] });
    const ball = throwBall(game, x - 30, y - 40, { x: 0.6, y: 0.8 });
    until(game, 'ball-warped');
    expect([ball.x, ball.y, ball.previousX, ball.direction.x]).toEqual(
      [...exit, exit[0], 0.6].map((n) => expect.closeTo(n)),
    );
    expect(ofType(play(game, 0.3), 'ball-warped')).toEqual([]);
  });

  it('lets a ball fly by while a brick lies on its other end', () => {
    const game = machine({ devices: [portal([400, 400], [30, 870])] });
    throwBall(game, 400, 350);
    expect(ofType(play(game, 0.3), 'ball-warped')).toEqual([]);
  });

  it('does not hold a ball in a loop', () => {
    const game = machine({ devices: [portal([270, 400], [270, 500])] });
    throwBall(game, 270, 440);
    expect(until(game, 'wall-hit', {}, 20)).toBeDefined();
  });

  it('fetches a ball back from a cell that is too small to leave it in', () => {
    const game = machine({ grid: ['E.E.....7', 'EEE......'], devices: [portal([400, 400], [90, 870])] });
    throwBall(game, 400, 350);
    expect(until(game, 'ball-warped').y).toBe(870);
    expect(until(game, 'ball-warped', {}, 0.7).y).toBe(400);
  });
});

describe('a well', () => {
  const welled = (pull) =>
    machine({ devices: [{ type: 'well', centre: at(270, 550), radius: wide(120), pull }] });
  const leanAfter = (pull, speed) => {
    const game = welled(pull);
    const ball = throwBall(game, 210, 420);
    game.field.ballSpeed = speed;
    while (game.tick < 20 || game.field.machinery.wells[0].reaches(ball)) game.step({});
    return ball.direction.x;
  };

  it('bends a ball toward it, or away if it pushes', () => {
    expect(leanAfter(1, SPEED)).toBeGreaterThan(0.7);
    expect(leanAfter(-1, SPEED)).toBeLessThan(-0.5);
  });

  it('gives a fast ball the same curve', () => {
    expect(leanAfter(1, 2 * SPEED)).toBeCloseTo(leanAfter(1, SPEED), 1);
  });

  it('lets a ball out of orbit, and at a slant', () => {
    const game = welled(3);
    const ball = throwBall(game, 220, 550);
    play(game, 1.5);
    expect(Math.hypot(ball.x - 270, ball.y - 550)).toBeLessThan(70);
    play(game, 0.5);
    expect(Math.hypot(ball.x - 270, ball.y - 550)).toBeGreaterThan(120);
    expect(Math.abs(ball.direction.y)).toBeGreaterThanOrEqual(MIN_RISE);
  });
});

describe('a door', () => {
  it('stops a ball until a switch of its colour is hit', () => {
    const game = machine({
      devices: [door(), door({ colour: 'blue', from: at(0, 800), to: at(540, 800) }), button()],
    });
    throwBall(game, 400, 600);
    expect(until(game, 'wall-hit').y).toBeCloseTo(694);
    press(game);
    throwBall(game, 400, 600);
    expect(until(game, 'wall-hit').y).toBeCloseTo(794);
  });

  it('goes back to how it began when the switch runs down', () => {
    const game = machine({ devices: [door(), door({ open: true }), button({ seconds: 2 })] });
    press(game);
    park(game);
    play(game, 1.9);
    expect(opennessOf(game)).toEqual([true, false]);
    until(game, 'switched-off', {}, 0.2);
    expect(opennessOf(game)).toEqual([false, true]);
  });

  it('is opened by a bullet on its switch', () => {
    const game = machine({ devices: [door(), button({ centre: at(270, 400) })] });
    game.field.give('gun');
    expect(until(game, 'door-opened').colour).toBe('red');
  });

  it('waits for a ball in the doorway', () => {
    const game = machine({ devices: [door(), button({ seconds: 0.5 })] });
    press(game);
    throwBall(game, 400, 700);
    park(game);
    play(game, 1);
    expect(opennessOf(game)).toEqual([true]);
    throwBall(game, 400, 700, DOWN);
    until(game, 'door-shut', {}, 0.1);
  });

  it('lets out a ball that it has shut in', () => {
    const game = machine({ grid: ['7E.......', 'EE.......'], devices: [door(), button({ seconds: 0.5 })] });
    press(game);
    const ball = throwBall(game, 400, 730);
    until(game, 'door-shut');
    until(game, 'door-opened', {}, 6);
    play(game, 1.5);
    expect(ball.y).toBeLessThan(690);
  });

  it('that has never been open does not give way to a ball outside', () => {
    const game = machine({ devices: [door()] });
    throwBall(game, 400, 650).idleRebounds = 50;
    expect(ofType(play(game, 0.3), 'door-opened')).toEqual([]);
  });
});

describe('the help', () => {
  const stagesIn = (events) => ofType(events, 'help-came').map(({ stage }) => stage);

  it('leads the ball to the switch of a door that bars the way', () => {
    const game = machine({ devices: [door(), button()] }, BRICKS_1);
    until(game, 'help-came', follower(game));
    play(game, 0.1);
    expect([...game.help.lures.values()]).toEqual([expect.objectContaining({ kind: 'switch' })]);
  });

  it('opens a door that no switch will, for a while', () => {
    const game = machine({ grid: ['111111111'], devices: [door()] }, BRICKS_1);
    expect(until(game, 'brick-broke', follower(game), 30).by).toBe('ball');
    throwBall(game, 270, 400);
    park(game);
    game.help.tick(game.balls);
    until(game, 'door-shut', {}, 6.1);
  });

  it.each([
    [[portal([60, 300], [270, 870])], 'nudge'],
    [[], 'lightning'],
  ])('counts a portal as a way in (%#)', (devices, stage) => {
    const game = machine({ grid: ['7........', '.........', 'EEEEEEEEE'], devices }, BRICKS_1);
    throwBall(game, 500, 400);
    const player = follower(game);
    expect(stagesIn(Array.from({ length: 450 }, () => game.step(player())).flat()).at(-1)).toBe(stage);
  });
});
