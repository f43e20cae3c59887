import { expect, it, vi } from 'vitest';
import { frameOf } from '../../../src/engine/render/atlas.ts';
import { box } from '../../../src/engine/render/box.ts';
import { SpriteBatch } from '../../../src/engine/render/sprite-batch.ts';
import { FLOATS_A_RECORD, MARGIN } from '../../../src/engine/render/sprite-record.ts';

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

it('keeps every sprite as it grows, and starts afresh after a frame', () => {
  const mesh = { render: vi.fn() };
  const batch = new SpriteBatch(mesh);
  const frame = frameOf(box(0, 0, 6, 8), { width: 16, height: 16 });
  const xs = Array.from({ length: 4097 }, (_, x) => x);
  for (const x of xs) batch.draw(frame, x, 0);
  batch.render();
  batch.render();
  expect(mesh.render).toHaveBeenCalledExactlyOnceWith(expect.anything(), xs.length);
  const [[records]] = mesh.render.mock.calls;
  expect(xs.map((x) => records[MARGIN + x * FLOATS_A_RECORD])).toEqual(xs);
});
