import { expect, it, vi } from 'vitest';
import { frameOf } from '../../../src/engine/render/atlas.ts';
import { box } from '../../../src/engine/render/box.ts';
import { SpriteBatch } from '../../../src/engine/render/sprite-batch.ts';

it('has a blank drawing painted once, when it is first visible', () => {
  const slot = { isBlank: true, paint: vi.fn(() => (slot.isBlank = false)) };
  const frame = frameOf(box(0, 0, 8, 8), { width: 16, height: 16 }, slot);
  const batch = new SpriteBatch({});
  batch.stretch(frame, 0, 0, 8, 8, 0);
  expect(slot.paint).not.toHaveBeenCalled();
  batch.line(frame, 0, 0, 30, 40, 1, 0xffffff);
  batch.draw(frame, 0, 0);
  expect(slot.paint).toHaveBeenCalledOnce();
});

it.each([0, 0.3, -2, Math.PI, -Math.PI, 100])('turns a sprite anticlockwise by %f radians', (angle) => {
  const mesh = { upload: vi.fn() };
  const batch = new SpriteBatch(mesh);
  batch.draw(frameOf(box(0, 0, 6, 8), { width: 16, height: 16 }), 10, 20, 1, 1, angle);
  batch.flush();
  const [topLeftX, topLeftY] = mesh.upload.mock.calls[0][0];
  expect(topLeftX).toBeCloseTo(10 - 3 * Math.cos(angle) - 4 * Math.sin(angle), 4);
  expect(topLeftY).toBeCloseTo(20 - 3 * Math.sin(angle) + 4 * Math.cos(angle), 4);
});
