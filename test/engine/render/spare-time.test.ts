import { afterEach, expect, it, vi } from 'vitest';
import { Atlas } from '../../../src/engine/render/atlas.ts';
import { standInStage } from '../../support/canvas.ts';

afterEach(() => vi.unstubAllGlobals());

/** An atlas with one large drawing, and the rows of texels that each upload has filled. */
function largeDrawing() {
  const { stage } = standInStage();
  const [idlers, uploads] = [[], []];
  vi.stubGlobal('requestIdleCallback', (work) => idlers.push(work));
  stage.engine._gl.texSubImage2D = (_target, _level, _x, y, _format, _type, { height }) =>
    uploads.push([y, y + height]);
  const drawing = { width: 300, height: 300, paint() {} };
  const atlas = new Atlas({ first: { ...drawing, width: 4, height: 4 }, large: drawing });
  atlas.textureAt(stage.scene, 2, Infinity);
  atlas.frames.first.slot.paint();
  uploads.length = 0;
  return { atlas, slot: atlas.frames.large.slot, uploads, spareMoment: () => idlers.shift()() };
}

function wholeRows() {
  const { slot, uploads } = largeDrawing();
  slot.paint();
  return uploads[0];
}

const joined = (uploads) =>
  uploads.reduce(([top, bottom], [from, to]) => (from === bottom ? [top, to] : [NaN, NaN]));

it('paints a large drawing over several spare moments, with no row left out', () => {
  const { slot, uploads, spareMoment } = largeDrawing();
  while (slot.isBlank) spareMoment();
  expect(uploads.length).toBeGreaterThan(3);
  expect(joined(uploads)).toEqual(wholeRows());
});

it('paints the rest at once when the drawing is wanted', () => {
  const { slot, uploads, spareMoment } = largeDrawing();
  spareMoment();
  slot.paint();
  expect([slot.isBlank, uploads.length, joined(uploads)]).toEqual([false, 2, wholeRows()]);
});

it.each([
  ['the atlas is blanked', ({ atlas }) => atlas.blank()],
  ['the drawing is replaced', ({ slot }) => (slot.drawing = { ...slot.drawing })],
])('begins again when %s', (_, change) => {
  const made = largeDrawing();
  made.spareMoment();
  change(made);
  made.slot.paint();
  expect(made.uploads.at(-1)).toEqual(wholeRows());
});
