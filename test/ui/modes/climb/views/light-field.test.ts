import { expect, it } from 'vitest';
import { DARK_CELL } from '../../../../../assets/art/themes/night/town.ts';
import { SpriteBatch } from '../../../../../src/engine/render/sprite-batch.ts';
import { LightField } from '../../../../../src/ui/modes/climb/themes/night/light-field.ts';

function fieldAt(cameraY) {
  const field = new LightField(30);
  field.reset(cameraY);
  return field;
}

it('is clear at a light, dim at its fringe and dark beyond its reach', () => {
  const field = fieldAt(6007);
  field.light(270, 6300, 120);
  expect([270, 360, 390].map((x) => field.darknessAt(x, 6300))).toEqual([0, 0.5, 1]);
});

it('lights only its own edge with a light that is off the page', () => {
  const field = fieldAt(0);
  field.light(-40, 300, 120);
  expect([0, 540].map((x) => field.darknessAt(x, 300))).toEqual([0, 1]);
});

it.each([0, 29.9, 6015])('covers the whole page, with the camera at %f', (cameraY) => {
  const corners = [];
  fieldAt(cameraY).draw({ blend: (_, left, bottom) => corners.push([left, bottom - cameraY]) }, {}, 1);
  expect(Math.max(...corners[0])).toBeLessThan(0);
  const [left, bottom] = corners.at(-1);
  expect([left + 30 > 540, bottom + 30 > 960]).toEqual([true, true]);
});

it('falls over the whole page without making a batch rebuild its mesh', () => {
  const buffers = new Set();
  const batch = new SpriteBatch({ render: (records) => buffers.add(records) });
  const square = { width: DARK_CELL, height: DARK_CELL };
  batch.draw(square, 0, 0);
  batch.render();
  new LightField(DARK_CELL).draw(batch, square, 1);
  batch.render();
  expect(buffers.size).toBe(1);
});
