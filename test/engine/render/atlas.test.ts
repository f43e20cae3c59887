import { expect, it } from 'vitest';
import { CLIMB_ART } from '../../../assets/art/climb/index.ts';
import { Atlas } from '../../../src/engine/render/atlas.ts';
import { box, intersects } from '../../../src/engine/render/box.ts';

it('packs each drawing at its own size, on the page and clear of the others', () => {
  const frames = Object.entries(new Atlas(CLIMB_ART).frames);
  const places = frames.map(([, { left, top, right, bottom }]) => box(left, top, right - left, bottom - top));
  expect(frames.map(([name]) => name).sort()).toEqual(Object.keys(CLIMB_ART).sort());
  frames.forEach(([name, frame], index) => {
    expect([frame.width, frame.height]).toEqual([CLIMB_ART[name].width, CLIMB_ART[name].height]);
    expect(Math.min(frame.left, frame.top, 1 - frame.right, 1 - frame.bottom)).toBeGreaterThan(0);
    expect(places.filter((place) => intersects(place, places[index]))).toHaveLength(1);
  });
});
