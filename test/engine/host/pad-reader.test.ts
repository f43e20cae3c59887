import { expect, it } from 'vitest';
import { PadReader } from '../../../src/engine/host/input/pad-reader.ts';

const pad = (mapping, axes, ...pressed) => ({
  mapping,
  axes,
  buttons: [0, 1, 2].map((index) => ({ pressed: pressed.includes(index) })),
});
const axesOf = (reader) => [0, 1, 2, 3].map((index) => reader.axis(index));

it.each(['', 'standard'])('a pad of the mapping %j does nothing as it lies', (mapping) => {
  expect(axesOf(new PadReader(pad(mapping, [0.25, 1, -1, -0.3])))).toEqual([0, 0, 0, 0]);
});

it('a worn stick steers in full both ways, and is still again where it rests', () => {
  const reader = new PadReader(pad('standard', [0.25]));
  const steers = [1, -1, 0.25].map((push) => {
    reader.update(pad('standard', [push]));
    return reader.axis(0);
  });
  expect(steers).toEqual([1, -1, 0]);
});

it('a stick that was pushed as the pad woke works once it has been let go', () => {
  const reader = new PadReader(pad('standard', [-1]));
  for (const push of [0, -1]) reader.update(pad('standard', [push]));
  expect(reader.axis(0)).toBe(-1);
});

it("an unknown pad's trigger never aims, and its switch counts only once it has been off", () => {
  const reader = new PadReader(pad('', [0, 0, 0, 0], 1));
  reader.update(pad('', [0, 0, -1, 0], 1));
  expect([reader.axis(2), reader.isPressed(1)]).toEqual([0, false]);
  for (const next of [pad('', [0]), pad('', [0], 1)]) reader.update(next);
  expect(reader.isPressed(1)).toBe(true);
});
