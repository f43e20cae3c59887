import { expect, it } from 'vitest';
import { circle, overlaps, translate } from '../../../src/engine/sim/collision/index.ts';
import { Hull } from '../../../src/entities/balls/wall/hull.ts';
import { around, forScenes, KINDS, MAKERS } from '../../engine/sim/collision/scenes.ts';

/** A hull far up the page, and the same shape moved one step at a time. */
function drifted(random) {
  let shape = translate(MAKERS[random.pick(KINDS)](random, 60), { x: 270.1, y: 50_000.3 });
  const hull = new Hull(shape);
  for (let steps = random.integer(0, 700); steps > 0; steps--) {
    const step = around(random, 2);
    shape = translate(shape, step);
    hull.moveBy(step);
  }
  return { hull, shape };
}

it('ends exactly where a shape would that was moved in every tick', () => {
  forScenes((random) => {
    const { hull, shape } = drifted(random);
    expect(hull.shape).toEqual(shape);
    return true;
  });
});

it('may reach every disc that overlaps it, and none that is far off', () => {
  forScenes((random) => {
    const { hull, shape } = drifted(random);
    const { left, top } = shape.bounds;
    const discs = Array.from({ length: 30 }, () =>
      circle({ x: left + random.between(0, 90), y: top - random.between(0, 90) }, random.between(2, 15)),
    ).filter((disc) => overlaps(disc, shape));
    expect(discs.filter(({ centre, radius }) => !hull.mayReach(centre.x, centre.y, radius))).toEqual([]);
    expect(hull.mayReach(left - 11, top, 10)).toBe(false);
    return discs.length > 0;
  });
});
