import type { Vec } from '../../vec.ts';
import type { Shape } from '../shapes.ts';
import { covers } from './covers.ts';

/** The parts of a compound that may hide some of another. */
export class Neighbours {
  private readonly shapes: Shape[];

  constructor(shapes: readonly Shape[]) {
    this.shapes = [...shapes];
  }

  /** Those that covered a point lately are tried first, since the next point is mostly close by. */
  cover(at: Vec): boolean {
    const { shapes } = this;
    const index = shapes.findIndex((shape) => covers(shape, at));
    if (index > 0) shapes.unshift(...shapes.splice(index, 1));
    return index >= 0;
  }
}
