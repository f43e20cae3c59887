// Runs get the same frames, with a press, with none, and with one that means nothing. The first must draw something
// else than the others in the very next frame, wherever in a tick the press falls.
import { beforeAll, expect, test, vi } from 'vitest';
import { Input } from '../../../src/engine/host/input/input.ts';
import { centreOf } from '../../../src/engine/render/box.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import { layOut } from '../../../src/ui/layout.ts';
import { loadMode } from '../../../src/ui/modes/catalog.ts';
import { SCENES } from '../../../src/ui/modes/climb/themes/scenes.ts';
import { RunScene } from '../../../src/ui/runner/run-scene.ts';
import { Preferences } from '../../../src/ui/shell/preferences.ts';
import { standInStage } from '../../support/canvas.ts';
import { Device } from '../../support/device.ts';
import { standInPage } from '../../support/page.ts';

const SCREEN = { x: 0, y: 0, width: 390, height: 844 };
const LAYOUT = layOut({ ...SCREEN, pixelRatio: 1, safe: SCREEN });
const SILENCE = { play() {}, sustain() {}, music() {} };
const ROOT = { classList: { toggle() {} } };
const FINGER = { x: 120, y: 300 };

const key = (code) => (run) => run.send('keydown', { code });
const button = (name) => (run) => run.touch('pointerdown', run.centreOf(name), 2);
const drag = (run) => run.touch('pointermove', { ...FINGER, x: FINGER.x + 20 });
const tap = (run) => run.touch('pointerup', FINGER);

const STEERING = {
  'a steering key': key('ArrowRight'),
  'a steering button': button('right'),
  'a drag': drag,
};
const SHOOTING = { 'the fire key': key('Space'), 'the fire button': button('fire'), 'a tap': tap };
const DIVING = { 'the dive key': key('ArrowDown'), 'the dive button': button('use') };
const PADDLING = {
  'a steering key': key('ArrowRight'),
  'a drag': drag,
  'the fire key': key('Space'),
  'a tap': tap,
};

const RUNS = [
  { mode: 'arcade', presses: { ...STEERING, ...SHOOTING, ...DIVING } },
  { mode: 'classic', presses: { ...STEERING, ...SHOOTING } },
  { mode: 'breakthrough', presses: { ...STEERING, ...DIVING } },
  { mode: 'bricks', presses: PADDLING },
  { mode: 'duel', start: { bot: 'hard' }, presses: { ...STEERING, ...DIVING } },
  {
    mode: 'duel',
    presses: {
      'a key': key('KeyD'),
      'the other key': key('ArrowLeft'),
      'a button': button('blue-right'),
      'a drag': drag,
    },
  },
];

async function openRun({ mode, start }) {
  const send = standInPage({ document: { createElement: document.createElement, documentElement: ROOT } });
  vi.stubGlobal('HTMLInputElement', class {});
  const [ui, tab] = [await loadMode(mode), new Device().openTab()];
  const session = await tab.start({ mode, start, seed: 1 });
  while (session.game.phase === 'countdown') session.play([]);
  for (let tick = 0; tick < 30; tick++) session.play([]);

  let sprites = [];
  const note = (_frame, ...pose) => sprites.push(pose);
  const batch = {
    draw: note,
    stretch: note,
    line: note,
    blend: note,
    drawAbove: (_floor, ...rest) => note(...rest),
  };
  const input = new Input(window);
  const needs = {
    stage: { back: batch, world: batch, front: batch, scrollTo() {} },
    speaker: SILENCE,
    input,
    preferences: new Preferences(tab.stores, input),
    save: tab.stores.of(SAVE_FORMAT),
    nav: {},
    display: { layout: LAYOUT },
  };
  const scene = new RunScene(needs, { ui, session, wantsMenu() {}, until: new AbortController().signal });
  // Without the HUD, whose pressed button would differ even if the game did nothing.
  const buttons = (scene.input.buttons.buttons = scene.player.padButtons(LAYOUT));
  return {
    scene,
    send,
    centreOf: (name) => centreOf(buttons.find((offered) => offered.name === name).place),
    touch: (type, { x, y }, pointerId = 1) =>
      send(type, { pointerType: 'touch', pointerId, clientX: x, clientY: y }),
    frame(ms) {
      sprites = [];
      scene.frame(ms);
      return JSON.stringify(sprites);
    },
  };
}

/** The frame after `press`. With `phaseMs`, the frame before it ends that far past a tick. */
async function frameAfter(setup, press, { frameMs, phaseMs = 0, isFrozen = false }) {
  const run = await openRun(setup);
  await run.touch('pointerdown', FINGER);
  run.frame(16 + phaseMs);
  if (isFrozen) run.scene.scenery.view.pace = () => 0;
  await press(run);
  return run.frame(frameMs);
}

const SCREENS = [
  ...[60, 120, 144].flatMap((hertz) => [0, 1.1].map((phaseMs) => ({ frameMs: 1000 / hertz, phaseMs }))),
  { frameMs: 1000 / 60, isFrozen: true },
];

beforeAll(async () => {
  standInStage();
  for (const scene of Object.values(SCENES)) await scene.load();
});

test.each(RUNS)('every press shows in the next frame: %#, $mode', async (setup) => {
  for (const screen of SCREENS) {
    const untouched = await frameAfter(setup, () => undefined, screen);
    expect(await frameAfter(setup, () => undefined, screen)).toBe(untouched);
    const meaningless = await frameAfter(setup, key('F7'), screen);
    for (const [name, press] of Object.entries(setup.presses)) {
      const frame = await frameAfter(setup, press, screen);
      expect([untouched, meaningless].includes(frame), `${name} at ${JSON.stringify(screen)}`).toBe(false);
    }
  }
});
