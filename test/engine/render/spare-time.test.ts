import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { SLICE_MS } from '../../../src/engine/host/slices.ts';
import { Atlas } from '../../../src/engine/render/atlas.ts';
import { inMarks } from '../../../src/engine/render/drawing.ts';
import { standInStage } from '../../support/canvas.ts';

afterEach(() => vi.unstubAllGlobals());

const MARKS = [...Array(40).keys()];

/** An atlas with a drawing in its bay, each of whose marks takes 1 ms by a stand-in clock. */
function slowDrawing(side = 100, bays = 1) {
  const { stage, canvases } = standInStage();
  const [idlers, uploads, made] = [[], [], []];
  vi.stubGlobal('requestIdleCallback', (work) => idlers.push(work));
  vi.stubGlobal('performance', { now: () => made.length });
  stage.engine._gl.texSubImage2D = (_target, _level, _x, y, _format, _type, { height }) =>
    uploads.push([y, y + height]);
  const paint = inMarks(() => MARKS.map((mark) => () => made.push(mark)));
  const atlas = new Atlas({}, bays);
  atlas.textureAt(stage.scene, 2, Infinity);
  const { slot } = atlas.bays.lodge({ slow: { width: side, height: side, paint } }).slow;
  const keptTexels = () => canvases.reduce((sum, { width, height }) => sum + width * height, 0);
  const spareMoment = (ms = 50) => idlers.shift()?.({ timeRemaining: () => ms });
  return { atlas, slot, uploads, made, canvases, keptTexels, spareMoment };
}

const joined = (uploads) =>
  uploads.reduce(([top, bottom], [from, to]) => (from === bottom ? [top, to] : [NaN, NaN]));

it('makes only a slice of its marks in a spare moment, and shows none before the last', () => {
  const { slot, uploads, made, spareMoment } = slowDrawing();
  while (slot.isBlank) {
    expect(uploads).toEqual([]);
    const before = made.length;
    spareMoment();
    expect(made.length - before).toBeLessThan(SLICE_MS + 2);
  }
  expect([made, uploads.length]).toEqual([MARKS, 1]);
});

it('stops when the browser wants its time back', () => {
  const { made, spareMoment } = slowDrawing();
  spareMoment(3);
  expect(made).toEqual([0, 1, 2]);
});

it('paints as many small drawings in a spare moment as fit', () => {
  const { atlas, slot, made, spareMoment } = slowDrawing();
  slot.paint();
  const dot = { width: 8, height: 8, paint: () => made.push('dot') };
  atlas.bays.lodge(Object.fromEntries(MARKS.map((name) => [name, dot])));
  spareMoment();
  expect(made.filter((mark) => mark === 'dot')).toHaveLength(SLICE_MS);
});

it('paints one drawing after another on one canvas, which is not that of a half-painted one', () => {
  const { atlas, slot, made, canvases, spareMoment } = slowDrawing(100, 2);
  const used = new Set();
  const dot = { width: 8, height: 8, paint: (context) => used.add(context.canvas) };
  spareMoment();
  const halfPainted = canvases.find(({ width }) => width > 100);
  const dots = atlas.bays.lodge(Object.fromEntries(MARKS.map((name) => [name, dot])));
  for (const frame of Object.values(dots)) frame.slot.paint();
  slot.paint();
  expect([used.size, used.has(halfPainted), made]).toEqual([1, false, MARKS]);
});

it('makes each mark once and in order, whenever the drawing is wanted', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4 }), (moments) => {
      const { slot, made, spareMoment } = slowDrawing();
      while (moments-- > 0) spareMoment();
      slot.paint();
      spareMoment();
      expect([slot.isBlank, made]).toEqual([false, MARKS]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

it('keeps under 1 MB of canvas for a large drawing, and leaves no row out', () => {
  const atOnce = slowDrawing(600);
  atOnce.slot.paint();
  const { slot, uploads, keptTexels, spareMoment } = slowDrawing(600);
  while (slot.isBlank) {
    spareMoment();
    expect(4 * keptTexels()).toBeLessThan(1e6);
  }
  expect([joined(uploads)]).toEqual(atOnce.uploads);
});

it.each([
  ['the atlas is blanked', ({ atlas }) => atlas.blank()],
  ['the drawing is replaced', ({ slot }) => (slot.drawing = { ...slot.drawing })],
])('begins again when %s', (_, change) => {
  const drawing = slowDrawing();
  drawing.spareMoment();
  change(drawing);
  drawing.made.length = 0;
  drawing.slot.paint();
  expect(drawing.made).toEqual(MARKS);
});

it.each([
  ['the atlas is released', (atlas) => atlas.release()],
  ['other art takes its bay', (atlas) => atlas.bays.lodge({})],
])('gives up, and frees its canvas, when %s', (_, change) => {
  const { atlas, uploads, keptTexels, spareMoment } = slowDrawing();
  spareMoment();
  expect(keptTexels()).toBeGreaterThan(10_000);
  change(atlas);
  MARKS.forEach(spareMoment);
  expect(uploads).toEqual([]);
  expect(keptTexels()).toBeLessThan(2);
});
