import { beforeAll, expect, it } from 'vitest';
import { SCENES } from '../../../../../src/ui/modes/climb/themes/scenes.ts';
import { worldScene } from '../../../../entities/climb/scene.ts';
import { named, watchGame } from './watch.ts';

beforeAll(() => Promise.all(Object.values(SCENES).map((scene) => scene.load())));

function watch(options?) {
  const scene = worldScene('notebook', options);
  const heard = [];
  const sound = { play() {}, sustain() {}, music: (_, layers) => heard.push(layers) };
  return { scene, heard, ...watchGame(scene.game, { sound }) };
}

it('shows each shot on the hopper, full or spent', () => {
  const { frame } = watch();
  const count = (sprites) => ['shot', 'shot-spent'].map((name) => named(sprites, name).length);
  expect(count(frame())).toEqual([5, 0]);
  expect(count(frame({ fire: true }))).toEqual([4, 1]);
});

it('adds layers to the tune as the meter fills, and plays them all for the comet', () => {
  const { scene, heard, frame } = watch();
  const { hopper, game } = scene;
  let sprites = frame();
  expect(named(sprites, 'meter-bit')).toEqual([]);
  for (let star = 0; star < game.rules.meter.size; star++) {
    scene.star(hopper);
    frame();
    sprites = frame();
  }
  expect(heard).toEqual(heard.toSorted());
  expect([...new Set(heard)]).toEqual([3, 4, 5, 6, 7]);
  expect(named(sprites, 'comet-fire')).toHaveLength(1);
});

it('holds the game while the pen draws the stroke that catches a fall', () => {
  const { scene, view, frame } = watch({ feet: -75, falling: true });
  while (scene.game.hearts === 3) frame();
  expect(view.pace(200)).toBe(0);
  expect(named(frame(), 'fountain-pen')).toHaveLength(1);
  expect(view.pace(200)).toBeGreaterThan(0);
});

it("marks a monster's aim throughout its wind-up, and not once it acts", () => {
  const { scene, frame } = watch();
  const scribble = scene.monster({ x: 90, bottom: 600 });
  frame();
  expect(scribble.act).toBe('winding');
  for (let sprites = frame(); scribble.act === 'winding'; sprites = frame()) {
    expect(named(sprites, 'target')).toMatchObject([scribble.target]);
    expect(named(sprites, 'alarm')).toHaveLength(1);
  }
  expect(named(frame(), 'target')).toEqual([]);
});
