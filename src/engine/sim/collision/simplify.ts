import { add, length, subtract } from '../vec.ts';
import { point, segment, type Shape } from './shapes.ts';
import { TOLERANCE } from './tolerance.ts';

/** A shape that has lost a dimension, as what it has become. No pair then meets a size of zero. */
export function simplify(shape: Shape): Shape {
  switch (shape.kind) {
    case 'segment':
      return length(subtract(shape.b, shape.a)) > TOLERANCE ? shape : point(shape.a);
    case 'circle':
      return shape.radius > TOLERANCE ? shape : point(shape.centre);
    case 'rect':
      if (Math.min(shape.size.x, shape.size.y) > TOLERANCE) return shape;
      return simplify(segment(shape.min, add(shape.min, shape.size)));
    default:
      return shape;
  }
}
