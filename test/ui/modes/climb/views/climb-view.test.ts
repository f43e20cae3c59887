import { beforeAll, expect, it, vi } from 'vitest';
import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import { CLIMB_TUNE } from '../../../../../assets/sounds/music.ts';
import { reduceMotion } from '../../../../../src/engine/host/motion.ts';
import { ClimbGame } from '../../../../../src/entities/climb/climb-game.ts';
import { Hazard } from '../../../../../src/entities/climb/hazard.ts';
import { Monster } from '../../../../../src/entities/climb/monster.ts';
import { ARCADE_1 } from '../../../../../src/entities/climb/rules/v1/arcade.ts';
import { CLASSIC_1 } from '../../../../../src/entities/climb/rules/v1/classic.ts';
import { DUEL_1 } from '../../../../../src/entities/climb/rules/v1/duel.ts';
import { SKETCHES } from '../../../../../src/ui/modes/climb/themes/scenes.ts';
import { DANGER_LOOKS } from '../../../../../src/ui/modes/climb/views/looks.ts';
import { named, watchGame } from './watch.ts';

const DANGERS = [...ARCADE_1.monsters, ...ARCADE_1.hazards];

beforeAll(() => SKETCHES.load());

function watch(rules = ARCADE_1, { ghost = undefined, reducedMotion = false } = {}) {
  reduceMotion(reducedMotion);
  const sound = { play: vi.fn(), sustain() {}, music: vi.fn() };
  const game = new ClimbGame(rules, 1);
  return { game, sound, ...watchGame(game, { sound, ghost }) };
}

function addDanger(game, rules, x, bottom) {
  const isHazard = ARCADE_1.hazards.includes(rules);
  const danger = new (isHazard ? Hazard : Monster)(9000, rules, x, bottom);
  game[isHazard ? 'hazards' : 'monsters'].push(danger);
  return danger;
}

it.each(DANGERS)('announces a $variant once by its call, and by a pin until it is on the page', (rules) => {
  const { game, sound, frame } = watch();
  const danger = addDanger(game, rules, 100, 1300);
  sound.play.mockClear();
  frame();
  expect(named(frame(), 'pin')).toMatchObject([{ x: 100 }]);
  expect(sound.play.mock.calls).toEqual([[DANGER_LOOKS[rules.variant].call]]);
  danger.y = 800;
  expect(named(frame(), 'pin')).toEqual([]);
});

it('puts a plaster on a three-hit monster for each hit', () => {
  const { game, frame } = watch();
  const snapper = addDanger(
    game,
    ARCADE_1.monsters.find(({ hits }) => hits === 3),
    100,
    700,
  );
  for (const plasters of [0, 1, 2]) {
    expect(named(frame(), 'plaster')).toHaveLength(plasters);
    snapper.strike(0, 'bullet');
  }
});

it.each(ARCADE_1.hazards)('draws a caught hopper into the $variant, and stops the music', (rules) => {
  const { game, sound, frame } = watch();
  const hazard = addDanger(game, rules, game.leader.x + 20, game.leader.y + 250);
  for (let tick = 0; tick < 60 && game.state === 'playing'; tick++) frame();
  sound.music.mockClear();
  const path = Array.from({ length: 100 }, () => named(frame(), 'hopper-hurt')).flat();
  expect(path.at(-1)).toMatchObject({
    x: expect.closeTo(hazard.x, 0),
    y: expect.closeTo(hazard.y - game.cameraY, 0),
    size: expect.closeTo(0, 0),
  });
  expect(sound.play).not.toHaveBeenCalledWith(CLIMB_SOUNDS.fall);
  expect(sound.music).not.toHaveBeenCalled();
});

it.each([
  { reducedMotion: false, blinks: 3 },
  { reducedMotion: true, blinks: 0 },
])(
  'blinks $blinks times in 1.2 s of grace when reduced motion is $reducedMotion',
  ({ reducedMotion, blinks }) => {
    const { game, frame } = watch(ARCADE_1, { reducedMotion });
    game.leader.effects.apply(ARCADE_1.hopper.afterHit, game);
    const alphas = Array.from(
      { length: 150 },
      () => frame().find(({ name }) => name.startsWith('scarf')).alpha,
    );
    expect(alphas.filter((alpha, at) => alpha < alphas[at - 1] && alpha <= alphas[at + 1])).toHaveLength(
      blinks,
    );
    expect(Math.min(...alphas)).toBeLessThan(0.7);
  },
);

it.each([ARCADE_1, DUEL_1])(
  'adds a layer of music with each chapter of $mode, up to the whole tune',
  (rules) => {
    const { game, sound, frame } = watch(rules);
    for (const chapter of rules.chapters) {
      game.itinerary.chapter = chapter;
      frame();
    }
    expect(sound.music.mock.calls.map(([, layers]) => layers)).toEqual([2, 3, 4, 5, 6, 7]);
    expect(CLIMB_TUNE.layers).toHaveLength(7);
  },
);

it('plays no music in Classic', () => {
  const { sound, frame } = watch(CLASSIC_1);
  frame();
  expect(sound.music).not.toHaveBeenCalled();
});

it('shows a ghost see-through, and points at it from the edge when it is off the page', () => {
  const ghost = { game: new ClimbGame(ARCADE_1, 1), name: 'Ada', isDone: () => false };
  const { frame } = watch(ARCADE_1, { ghost });
  expect(named(frame(), 'blue hopper-rise')[0].alpha).toBeLessThan(0.5);
  ghost.game.leader.y += 2000;
  const sprites = frame();
  expect(named(sprites, 'blue hopper-rise')).toEqual([]);
  expect(named(sprites, 'arrow')[0].y).toBeGreaterThan(800);
});
