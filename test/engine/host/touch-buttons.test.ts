import { expect, it } from 'vitest';
import { TouchButtons } from '../../../src/engine/host/input/touch-buttons.ts';
import { Signal } from '../../../src/engine/host/signal.ts';
import { box } from '../../../src/engine/render/box.ts';

it("a thumb slides between its own player's buttons, and never onto the other's", () => {
  const pointers = { began: new Signal(), presses: new Map() };
  const pad = new TouchButtons(pointers, () => false, new AbortController().signal);
  pad.buttons = ['blue-left', 'blue-right', 'orange-left'].map((name, index) => ({
    name,
    player: Number(index === 2),
    place: box(index * 90, 0, 80, 80),
  }));
  const press = { at: { x: 130, y: 40 } };
  pointers.began.send(press);
  const heldAt = (x) => pad.heldBy(Object.assign(press, { at: { x, y: 40 } }));
  expect([40, 130, 210].map(heldAt)).toEqual(['blue-left', 'blue-right', 'blue-right']);
});
