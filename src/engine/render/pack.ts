import potpack from 'potpack';
import { box, type Box } from './box.ts';

/** Clear page pixels around each drawing, so that filtering never reaches a neighbour. */
export const GUTTER = 2;

type Size = Pick<Box, 'width' | 'height'>;

/** A place for each of `sizes`, in their order, on a page that is about square. */
export function pack(sizes: readonly Size[]): Size & { places: Box[] } {
  const cells = sizes.map(({ width, height }) => {
    return { x: 0, y: 0, w: width + 2 * GUTTER, h: height + 2 * GUTTER };
  });
  // It sorts the list that it is given.
  const { w: width, h: height } = potpack([...cells]);
  const places = cells.map(({ x, y, w, h }) => box(x + GUTTER, y + GUTTER, w - 2 * GUTTER, h - 2 * GUTTER));
  return { width, height, places };
}
