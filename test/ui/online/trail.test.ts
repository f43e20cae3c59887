import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Trail } from '../../../src/ui/online/race/trail.ts';

const FRAME_MS = 16;

it('plays a steady climb back smoothly, however unevenly its positions come', () => {
  const lags = fc.array(fc.integer({ min: 0, max: 90 }), { minLength: 60, maxLength: 60 });
  const isSmooth = (lagsMs) => {
    const trail = new Trail();
    let [sent, before] = [0, 0];
    for (let ms = 0; ms < 3500; ms += FRAME_MS) {
      // Ten pixels up and five across in each tick, which takes it over the page's edge.
      for (; sent * 64 + lagsMs[sent] <= ms; sent++) trail.add([8 * sent, (40 * sent) % 540, 80 * sent]);
      trail.advance(FRAME_MS / 1000);
      if (ms > 1500) {
        expect(Math.abs(trail.y - before - 20)).toBeLessThan(8);
        expect([trail.velocityX, trail.velocityY]).toEqual([5, 10]);
        expect(trail.x).toBeCloseTo((trail.y / 2) % 540);
      }
      before = trail.y;
    }
  };
  fc.assert(fc.property(lags, isSmooth), { seed: 1, numRuns: 30 });
});

it('follows a racer who comes back at an earlier tick', () => {
  const trail = new Trail();
  for (const position of [
    [900, 0, 5000],
    [700, 0, 4000],
    [708, 0, 4010],
  ]) {
    trail.add(position);
    trail.advance(0.1);
  }
  expect([Math.floor(trail.y / 100), trail.highest]).toEqual([40, 5000]);
});
