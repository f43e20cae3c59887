import { expect, it } from 'vitest';
import { Atlas } from '../../../src/engine/render/atlas.ts';
import { box, intersects } from '../../../src/engine/render/box.ts';

const square = (side) => ({ width: side, height: side, paint() {} });
const artOf = (side = 100) => ({ one: square(side), two: square(side) });
const placeOf = ({ left, top, right, bottom }) => box(left, top, right - left, bottom - top);
const isShown = (frames) => placeOf(frames.one).width > 0;

it('keeps lodged art apart from the rest, at its own size in the game even when it is too large for a bay', () => {
  const { frames, bays } = new Atlas(artOf(), 2);
  const large = bays.lodge(artOf(900));
  const places = [frames, large, bays.lodge(artOf())].flatMap(Object.values).map(placeOf);
  for (const place of places) expect(places.filter((other) => intersects(place, other))).toHaveLength(1);
  expect(large.one).toMatchObject({ width: 900, height: 900 });
});

it('makes room by what has gone longest unasked for, whose frames work again when it returns', () => {
  const { bays } = new Atlas(artOf(), 2);
  const arts = [artOf(), artOf(), artOf()];
  const [first, second, , third] = [0, 1, 0, 2].map((index) => bays.lodge(arts[index]));
  expect([first, second, third].map(isShown)).toEqual([true, false, true]);
  bays.lodge(arts[1]);
  expect([first, second, third].map(isShown)).toEqual([false, true, true]);
});
