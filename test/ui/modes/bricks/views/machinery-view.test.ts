import { expect, it } from 'vitest';
import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import { MACHINERY_ART } from '../../../../../assets/art/bricks/machinery.ts';
import { MACHINERY_SOUNDS } from '../../../../../assets/sounds/machinery.ts';
import { readLevelSet } from '../../../../../src/entities/bricks/levels/read-level-set.ts';
import { MachinerySketch } from '../../../../../src/ui/modes/bricks/views/machinery/machinery-sketch.ts';
import { MachineryView } from '../../../../../src/ui/modes/bricks/views/machinery/machinery-view.ts';
import { Flourishes } from '../../../../../src/ui/views/flourishes.ts';
import { EVERY_ATLAS_ART } from '../../../../support/atlas-art.ts';
import { fixture } from '../../../../entities/bricks/levels/samples.ts';
import { at, by, machine, slab, wide } from '../../../../entities/bricks/machinery/scene.ts';
import { throwBall } from '../../../../entities/bricks/scene.ts';

const SHARED_ART = { ...EVERY_ATLAS_ART, ...BRICKS_ART };
const frames = Object.fromEntries(
  Object.entries({ ...SHARED_ART, ...MACHINERY_ART }).map(([name, art]) => [name, { ...art, name }]),
);

function spritesOf(draw) {
  const sprites = [];
  const note = ({ name }, x, y, ...rest) => {
    if ([x, y, ...rest].some(Number.isNaN)) throw new Error(`${name} is drawn at NaN.`);
    sprites.push({ name, x, y });
  };
  draw({ draw: note, stretch: note, line: note });
  return sprites;
}

/** `play(ticks)` gives the last frame's sprites. */
function watch(level) {
  const game = machine(level);
  const sounds = [];
  const sound = { play: (played) => sounds.push(played) };
  const view = new MachineryView({ frames, sound, flourishes: new Flourishes(frames) }, frames, game);
  const tick = (batch) => {
    for (const event of game.step({})) view.react(event);
    view.drawUnder(batch, 1, 0.008);
    view.drawOver(batch);
  };
  return { game, sounds, play: (ticks) => Array.from({ length: ticks }, () => spritesOf(tick)).at(-1) };
}

const namesOf = (sprites) => sprites.map(({ name }) => name);

it('takes no name from the art that shares its atlas', () => {
  expect(Object.keys(MACHINERY_ART).filter((name) => name in SHARED_ART)).toEqual([]);
});

it('sketches every part of a level that is not in play, on a board of half the size', () => {
  const [level] = readLevelSet(fixture('levels-v2.json')).levels;
  const sketch = new MachinerySketch(level, { width: 22.5, height: 16.2 });
  const sprites = spritesOf((batch) => {
    sketch.drawUnder({ batch, frames, clock: 1 }, sketch.unplayed());
    sketch.drawOver({ batch, frames, clock: 1 }, sketch.unplayed());
  });
  expect(namesOf(sprites)).toEqual(
    expect.arrayContaining(['pin', 'portal-0', 'pool', 'switch', 'door-link', 'leg']),
  );
  expect(sprites.find(({ name }) => name === 'bumper').x).toBe(135);
});

it('draws a mover where the rules have it, also once it has turned back', () => {
  const { game, play, sounds } = watch({
    obstacles: [{ ...slab(0, 700, 540, 720), slide: { by: by(0, 190), seconds: 2, phase: 0.2 } }],
  });
  throwBall(game, 270, 850);
  expect(play(90).find(({ name }) => name === 'pin').y).toBeCloseTo(game.field.machinery.movers[0].y);
  expect(sounds).toContain(MACHINERY_SOUNDS.turnBack);
});

it('shows and sounds a kick', () => {
  const { game, play, sounds } = watch({
    devices: [{ type: 'bumper', centre: at(270, 500), radius: wide(30) }],
  });
  throwBall(game, 270, 455);
  expect(namesOf(play(5))).toEqual(['bumper-kicking']);
  expect(namesOf(play(30))).toEqual(['bumper']);
  expect(sounds).toEqual([MACHINERY_SOUNDS.kick]);
});

it('folds a door away while its switch is on', () => {
  const door = { type: 'door', from: at(0, 700), to: at(540, 700), colour: 'red' };
  const { game, play, sounds } = watch({
    devices: [door, { type: 'switch', centre: at(270, 600), colour: 'red', seconds: 0.5 }],
  });
  throwBall(game, 270, 570);
  const open = namesOf(play(30));
  expect([open.includes('switch-on'), open.includes('door-link')]).toEqual([true, false]);
  expect(namesOf(play(50))).toEqual(expect.arrayContaining(['switch', 'door-link']));
  const { switchOn, doorOpen, switchOff, doorShut } = MACHINERY_SOUNDS;
  expect(sounds).toEqual([switchOn, doorOpen, switchOff, doorShut]);
});
