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
