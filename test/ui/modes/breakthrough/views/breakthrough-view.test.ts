import { expect, it, vi } from 'vitest';
import { BREAKTHROUGH_ART } from '../../../../../assets/art/breakthrough/index.ts';
import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import { CLIMB_ART } from '../../../../../assets/art/climb/index.ts';
import { ARENA_TUNE, GUARDIAN_TUNES } from '../../../../../assets/sounds/breakthrough-music.ts';
import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import { reduceMotion } from '../../../../../src/engine/host/motion.ts';
import { createBreakthroughBot } from '../../../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../../../../src/entities/breakthrough/breakthrough-game.ts';
import { ATTACKS_2 } from '../../../../../src/entities/breakthrough/rules/v2/attacks.ts';
import { BREAKTHROUGH_2 } from '../../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { BreakthroughView } from '../../../../../src/ui/modes/breakthrough/views/breakthrough-view.ts';
import { EVERY_ATLAS_ART } from '../../../../support/atlas-art.ts';
import { BAYS } from '../../climb/views/watch.ts';

const SHARED_ART = { ...EVERY_ATLAS_ART, ...CLIMB_ART, ...BRICKS_ART };
const FRAMES = Object.fromEntries(
  Object.entries({ ...SHARED_ART, ...BREAKTHROUGH_ART }).map(([name, art]) => [name, { ...art, name }]),
);

/** A view of a fight that has just begun. `draw()` returns the names of one frame's sprites. */
function watchFight(wall, isMotionReduced = false) {
  reduceMotion(isMotionReduced);
  let names = [];
  const note = ({ name }, ...numbers) => {
    if (numbers.some(Number.isNaN)) throw new Error(`${name} is drawn at NaN.`);
    names.push(name);
  };
  const batch = { draw: note, stretch: note, line: note, drawAbove() {} };
  const stage = { back: batch, world: batch, front: batch, scrollTo() {} };
  const sound = { play: vi.fn(), sustain() {}, music: vi.fn() };
  const game = new BreakthroughGame(BREAKTHROUGH_2, 1, wall);
  const bot = createBreakthroughBot(game, { skill: 'sloppy' });
  while (game.arena.phase === 'ahead' && game.state !== 'lost') game.step(bot());
  const view = new BreakthroughView({ stage, sound, frames: FRAMES, bays: BAYS, game });
  const draw = (seconds = 0.008) => {
    names = [];
    view.draw(1, seconds);
    return names;
  };
  return { game, view, sound, draw };
}

it('gives no drawing the name of another in its atlas', () => {
  expect(Object.keys(BREAKTHROUGH_ART).filter((name) => name in SHARED_ART)).toEqual([]);
});

it.each(Object.values(ATTACKS_2).filter(({ name }) => name !== 'shield'))(
  'shows where $name will go',
  (attack) => {
    const { game, draw } = watchFight(4);
    expect(draw()).not.toContain('danger-dash');
    game.threats.announce(attack, 'crab', game.arena.guardian.weakSpot);
    expect(draw()).toContain('danger-dash');
    for (const threat of game.threats.all) threat.ticks = attack.warningTicks + 10;
    // A dart is small and quick, so it keeps its line.
    expect(draw().includes('danger-dash')).toBe(attack.name === 'dart');
  },
);

it.each([
  [false, 3],
  [true, 0],
])('with reduced motion %s, flashes for %i of a second of smashes', (isMotionReduced, most) => {
  const { game, view, draw } = watchFight(1, isMotionReduced);
  const emit = vi.spyOn(view.climb.kit.flourishes.particles, 'emit');
  for (let frame = 0; frame < 50; frame++) {
    view.react({ type: 'smash', id: 0, x: 270, y: game.hopper.y });
    draw(0.02);
  }
  expect(emit.mock.calls.filter(([{ name }]) => name === 'smash-burst')).toHaveLength(most);
  expect(view.climb.kit.jolt.y !== 0).toBe(!isMotionReduced);
});

it('plays caught stars up a scale, which starts again after a gap', () => {
  const { view, sound, draw } = watchFight(1);
  for (const gap of [0.1, 0.1, 2, 0]) {
    view.react({ type: 'star-caught', id: 0, worth: 1, x: 0, y: 0 });
    draw(gap);
  }
  const [first, second, third, afterGap] = sound.play.mock.calls
    .filter(([played]) => played === BRICKS_SOUNDS.star)
    .map(([, pitch]) => pitch);
  expect([second > first, third > second, afterGap]).toEqual([true, true, first]);
});

it('adds layers to the tune as the multiplier grows, and gives a guardian its own', () => {
  const { game, view, sound } = watchFight(1);
  for (const multiplier of [1, 99]) {
    game.combo.set(multiplier);
    view.playMusic();
  }
  expect(sound.music.mock.calls).toEqual([
    [ARENA_TUNE, 2],
    [ARENA_TUNE, ARENA_TUNE.layers.length],
  ]);
  const duel = watchFight(4);
  duel.view.playMusic();
  expect(duel.sound.music.mock.calls[0][0]).toBe(GUARDIAN_TUNES[duel.game.arena.guardian.name]);
});

it.each(Object.entries({ arena: ARENA_TUNE, ...GUARDIAN_TUNES }))(
  'has a minute of %s tune',
  (_name, tune) => {
    expect(tune.layers[1].length * tune.stepSeconds).toBeGreaterThanOrEqual(60);
  },
);
