import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { box, contains, grow, intersects } from '../../src/engine/render/box.ts';
import { layOut, MIN_TARGET } from '../../src/ui/layout.ts';

const screen = (width, height, inset = 0) => ({
  width,
  height,
  pixelRatio: 2,
  safe: grow(box(0, 0, width, height), -inset),
});

const isWithin = (inner, outer) =>
  contains(grow(outer, 0.5), inner) &&
  contains(grow(outer, 0.5), { x: inner.x + inner.width, y: inner.y + inner.height });

describe('the layout', () => {
  it('keeps the page, the menus and the buttons inside the safe area', () => {
    const side = fc.integer({ min: 340, max: 2600 });
    fc.assert(
      fc.property(side, side, fc.nat(24), (width, height, inset) => {
        const { viewport, page, menu, thumbs } = layOut(screen(width, height, inset));
        for (const place of [page.place, menu.place, ...Object.values(thumbs)]) {
          expect(isWithin(place, viewport.safe)).toBe(true);
        }
        expect(page.place.width / page.place.height).toBeCloseTo(540 / 960);
        expect(intersects(thumbs.leftInner, thumbs.rightOuter)).toBe(false);
      }),
      { seed: 1 },
    );
  });

  it.each([
    [390, 844],
    [844, 390],
  ])('puts the buttons off the page at %i × %i', (width, height) => {
    const { page, thumbs } = layOut(screen(width, height));
    expect(Object.values(thumbs).filter((place) => intersects(place, page.place))).toEqual([]);
  });

  it.each([
    [360, 640],
    [390, 844],
    [360, 840],
    [844, 390],
  ])('gives menus the whole screen at %i × %i', (width, height) => {
    const { place } = layOut(screen(width, height)).menu;
    expect([place.x, place.y, place.width, place.height].map(Math.round)).toEqual([0, 0, width, height]);
  });

  it.each([
    [360, 640],
    [390, 844],
    [844, 390],
    [800, 450],
    [1280, 720],
  ])('keeps menu buttons at least 44 px at %i × %i', (width, height) => {
    expect(layOut(screen(width, height)).menu.scale * MIN_TARGET).toBeGreaterThanOrEqual(44);
  });
});
