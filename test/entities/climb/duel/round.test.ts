import { describe, expect, it } from 'vitest';
import { PRANK_KINDS } from '../../../../src/entities/climb/duel/kinds.ts';
import { DUEL_2 } from '../../../../src/entities/climb/rules/v2/duel.ts';
import { prankOf, Ring } from './ring.ts';

const JUMP = DUEL_2.climb.hopper.jump.height;
const OUTCOMES = ['prank-hit', 'prank-dodged'];

describe('a head bounce', () => {
  /** `upper` falls on the other, who has just jumped. */
  function drop(upper, aside = 0) {
    const ring = new Ring([270, 270]);
    const hopper = ring.climb.hoppers[upper];
    hopper.x += aside;
    hopper.y += 250;
    hopper.stall();
    return ring;
  }

  it.each([0, 1])('gives player %d a jump, and ends that of the other', (upper) => {
    const ring = drop(upper);
    expect(ring.until('head-bounced')).toMatchObject({ player: upper, isDive: false });
    expect(ring.climb.hoppers[upper].riseLeft).toBe(JUMP);
    expect(ring.climb.hoppers[1 - upper].state).toBe('falling');
  });

  it('is higher from a dive', () => {
    const ring = drop(0);
    expect(ring.until('head-bounced', { use: true }).isDive).toBe(true);
    expect(ring.climb.hoppers[0].riseLeft).toBeGreaterThan(1.2 * JUMP);
  });

  it('works across the edge of the page, and not from beside', () => {
    const wrapped = drop(0);
    [wrapped.climb.hoppers[0].x, wrapped.climb.hoppers[1].x] = [530, 10];
    expect(wrapped.until(['head-bounced', 'landed']).type).toBe('head-bounced');
    expect(drop(0, 70).until(['head-bounced', 'landed']).type).toBe('landed');
  });
});

describe('a balloon', () => {
  function float(aside) {
    const ring = new Ring([], { balloons: { ...DUEL_2.balloons, firstTick: 1 } });
    ring.step();
    const [balloon] = ring.round.balloons;
    ring.climb.hoppers.forEach((hopper, player) => (hopper.x = (balloon.x + aside[player] + 540) % 540));
    return ring;
  }

  it('gives its prank to whoever touches it, which throws itself in the end', () => {
    const ring = float([270, 0]);
    const { player, variant } = ring.until('prank-taken');
    const takenAt = ring.climb.tick;
    expect(player).toBe(1);
    expect(ring.until('prank-thrown', { fire: true })).toMatchObject({ player, variant });
    expect(ring.climb.tick - takenAt).toBe(DUEL_2.balloons.holdTicks - 1);
  });

  it('gives it to both, if they touch it in one tick', () => {
    const ring = float([-30, 30]);
    ring.until('prank-taken');
    expect(ring.round.held.every(Boolean)).toBe(true);
  });
});

it.each(PRANK_KINDS)('a %s gives at least 0.8 s of warning, and hits a hopper that does nothing', (kind) => {
  const ring = new Ring();
  ring.throw(kind);
  expect(ring.until(OUTCOMES)).toMatchObject({ type: 'prank-hit', variant: kind, player: 0, victim: 1 });
  expect(ring.climb.tick).toBeGreaterThanOrEqual(100);
  expect(ring.round.pranks).toEqual([]);
});

describe('the weight', () => {
  it('halves the jump for a while', () => {
    const ring = new Ring();
    const [, victim] = ring.climb.hoppers;
    ring.throw('weight');
    ring.until('prank-hit');
    expect(victim.jump.height).toBe(JUMP / 2);
    ring.step(260);
    expect(victim.jump.height).toBe(JUMP);
  });

  it('misses a hopper that steers away once it has taken aim', () => {
    const ring = new Ring();
    ring.throw('weight');
    ring.step(100);
    ring.step(25, {}, { steer: 1 });
    expect(ring.until(OUTCOMES)).toMatchObject({ type: 'prank-dodged', player: 1 });
  });
});

it('the scissors cut out the steps that they marked, spare the others, and let them come back', () => {
  const ring = new Ring();
  const [spare, ...route] = [200, 300, 600, 900].map((height) => ring.platform(265, height, 20));
  expect(ring.throw('scissors').marked).toEqual(route);
  ring.until('prank-hit');
  expect(ring.climb.platforms.slice(1)).toEqual([spare]);
  ring.until('platform-returned');
  expect(ring.climb.platforms).toHaveLength(5);
});

describe('the whirl', () => {
  it('swaps left and right for its victim, for a while', () => {
    const ring = new Ring();
    const ways = () => {
      ring.step(30, { steer: 1 }, { steer: 1 });
      return ring.climb.hoppers.map(({ velocityX }) => Math.sign(velocityX));
    };
    ring.throw('whirl');
    ring.until('prank-hit');
    expect(ways()).toEqual([1, -1]);
    ring.step(300);
    expect(ways()).toEqual([1, 1]);
  });

  it('is ducked by a dive', () => {
    const ring = new Ring();
    ring.throw('whirl');
    ring.step(30);
    expect(ring.until(OUTCOMES, {}, { use: true })).toMatchObject({ type: 'prank-dodged', player: 1 });
  });
});

describe('the bomb', () => {
  const hearts = ({ climb }) => climb.hoppers.map((hopper) => hopper.hearts);

  it('takes a heart', () => {
    const ring = new Ring();
    ring.throw('bomb');
    ring.until('prank-hit');
    expect(hearts(ring)).toEqual([3, 2]);
  });

  it('goes back at a touch, and not at once again', () => {
    const ring = new Ring();
    ring.throw('bomb');
    expect(ring.until('bomb-passed', {}, { steer: -1 }).player).toBe(1);
    ring.step(45, {}, { steer: -1 });
    expect(ring.until('prank-hit')).toMatchObject({ player: 1, victim: 0 });
    expect(hearts(ring)).toEqual([2, 3]);
  });

  it('ends the round with the last heart', () => {
    const ring = new Ring();
    ring.climb.hoppers[1].hearts = 1;
    ring.throw('bomb');
    ring.step(prankOf('bomb').ticks + 1);
    expect(ring.climb).toMatchObject({ state: 'won', winner: 0 });
  });
});

it('a hopper that is far behind jumps higher, and the leader does not', () => {
  const ring = new Ring();
  const [leader, other] = ring.climb.hoppers;
  leader.y += 450;
  ring.step();
  expect([leader.jump.height, other.jump.height]).toEqual([JUMP, 1.5 * JUMP]);
});

it('a fall costs a heart, and throws the hopper above the leader', () => {
  const ring = new Ring();
  const [, faller] = ring.climb.hoppers;
  faller.y = ring.climb.cameraY - 400;
  expect(ring.until('rescued').player).toBe(1);
  expect(faller.hearts).toBe(2);
  expect(faller.y + faller.riseLeft - ring.climb.cameraY).toBeGreaterThan(DUEL_2.climb.cameraLine);
});

it('two hoppers in one place drift apart, until both can be seen', () => {
  const ring = new Ring([268, 272]);
  ring.step(60);
  const [left, right] = ring.climb.hoppers;
  expect(left.x + right.x).toBeCloseTo(540);
  expect(right.x - left.x).toBeGreaterThan(40);
  expect(right.x - left.x).toBeLessThan(50);
});

it('falls that follow at once are free, but only while the first grace lasts', () => {
  const ring = new Ring();
  const [, faller] = ring.climb.hoppers;
  const heartsAfterFall = (ticks) => {
    ring.step(ticks);
    faller.y = ring.climb.cameraY - 400;
    ring.until('rescued');
    return faller.hearts;
  };
  expect([0, 20, 20].map(heartsAfterFall)).toEqual([2, 2, 2]);
  for (let fall = 0; fall < 10; fall++) heartsAfterFall(20);
  expect(faller.hearts).toBe(1);
});
