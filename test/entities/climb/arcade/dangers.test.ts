import { describe, expect, it } from 'vitest';
import { Course } from '../../../../src/entities/climb/course/course.ts';
import { ARCADE_1 } from '../../../../src/entities/climb/rules/v1/arcade.ts';
import { emptyWorld } from '../../../../src/entities/climb/world.ts';
import { arcadeScene } from '../scene.ts';

const FIRE = { fire: true };

it.each([
  ['scribble', 0, 0],
  ['snapper', 0, 0],
  ['blot', 390, 0],
  ['moth', expect.toSatisfy((way) => way >= 130 && way <= 260), 90],
  ['black-hole', 0, 0],
  ['ufo', 80, 0],
])('a %s roams as far as its kind does', (variant, sideways, upwards) => {
  const world = emptyWorld();
  new Course(ARCADE_1, 1, world).layUpTo(60_000, 0);
  const danger = [...world.monsters, ...world.hazards].find((one) => one.variant === variant);
  const path = Array.from({ length: 2000 }, (_, tick) => {
    danger.tick({ tick });
    return danger.toView();
  });
  const span = (axis) => Math.round(Math.max(...path.map(axis)) - Math.min(...path.map(axis)));
  expect([span(({ x }) => x), span(({ y }) => y)]).toEqual([sideways, upwards]);
});

describe('monsters', () => {
  it.each([
    ['scribble', []],
    ['blot', []],
    ['moth', []],
    ['snapper', [2, 1]],
  ])('a %s is shot dead after the hits %j', (variant, hitsLeft) => {
    const scene = arcadeScene({ feet: 100 });
    scene.monster({ variant, bottom: 700 });
    scene.untilEvent('monster-killed', FIRE);
    expect(scene.events.filter(({ type }) => type !== 'shot')).toMatchObject([
      ...hitsLeft.map((left) => ({ type: 'monster-hit', hitsLeft: left })),
      { variant, by: 'bullet' },
    ]);
  });

  it.each(['scribble', 'blot', 'moth', 'snapper'])('one stomp kills a %s, and gives a jump', (variant) => {
    const scene = arcadeScene({ falling: true });
    scene.monster({ variant, top: 280 });
    scene.untilEvent('monster-killed');
    expect(scene.events).toMatchObject([{ variant, by: 'stomp' }]);
    expect(scene.hopper).toMatchObject({ hearts: 3, riseLeft: 320 });
  });
});

describe('a black hole', () => {
  it.each([
    ['below', { feet: 100 }],
    ['above', { feet: 500, falling: true }],
  ])('ends the run from %s, whatever hearts are left', (_, start) => {
    const scene = arcadeScene(start);
    scene.hazard('black-hole', { bottom: 300 });
    scene.untilEvent('game-over');
    expect(scene.events).toMatchObject([{ type: 'caught' }, { cause: 'black-hole' }]);
    expect(scene.game).toMatchObject({ state: 'lost', hearts: 3 });
  });

  it('lets bullets through, and a hopper past its rim', () => {
    const scene = arcadeScene({ feet: 100 });
    scene.hazard('black-hole', { x: 330, bottom: 300 });
    scene.step(58, FIRE);
    expect(new Set(scene.types)).toEqual(new Set(['shot']));
  });
});

describe('a UFO', () => {
  it('abducts a hopper that enters the beam under it', () => {
    const scene = arcadeScene({ feet: 100 });
    const ufo = scene.hazard('ufo', { bottom: 600 });
    scene.untilEvent('game-over');
    expect(scene.events).toMatchObject([{ type: 'caught', id: ufo.id }, { cause: 'ufo' }]);
    expect(ufo.bottom - scene.hopper.top).toBeGreaterThan(100);
  });

  it('falls to three bullets', () => {
    const scene = arcadeScene({ feet: 100 });
    scene.hazard('ufo', { bottom: 800 });
    scene.untilEvent('hazard-destroyed', FIRE);
    expect(scene.types.filter((type) => type !== 'shot')).toEqual([
      'hazard-hit',
      'hazard-hit',
      'hazard-destroyed',
    ]);
    expect(scene.game.hazards).toEqual([]);
  });

  it('falls to one stomp, and its beam goes with it', () => {
    const scene = arcadeScene({ feet: 400, falling: true });
    scene.hazard('ufo', { top: 380 });
    scene.untilEvent('game-over');
    expect(scene.events).toMatchObject([{ type: 'hazard-destroyed', by: 'stomp' }, { cause: 'fell' }]);
  });
});
