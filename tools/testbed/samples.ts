import {
  circle,
  compound,
  point,
  polygon,
  rect,
  segment,
  type Shape,
} from '../../src/engine/sim/collision/index.ts';

const v = (x: number, y: number) => ({ x, y });

/** One shape of each kind, about the origin. */
export const SAMPLES: Record<Shape['kind'], Shape> = {
  point: point(v(0, 0)),
  segment: segment(v(-45, -30), v(45, 30)),
  circle: circle(v(0, 0), 30),
  rect: rect(v(-60, -40), v(120, 80)),
  polygon: polygon([v(-70, -50), v(70, -60), v(80, 55), v(5, 15), v(-55, 65)]),
  compound: compound([rect(v(-50, -35), v(100, 70)), circle(v(-50, 0), 35), circle(v(50, 0), 35)]),
};
