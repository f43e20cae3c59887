import { boundsMeet } from './bounds.ts';
import { pairOf } from './pairs/table.ts';
import type { Shape } from './shapes.ts';
import { simplify } from './simplify.ts';

/** Whether two shapes intersect, or one is within the other. Shapes that only touch do not. */
export function overlaps(first: Shape, second: Shape): boolean {
  if (!boundsMeet(first.bounds, second.bounds)) return false;
  const a = simplify(first);
  const b = simplify(second);
  return pairOf(a, b).overlap(a, b);
}
