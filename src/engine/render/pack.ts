import potpack from 'potpack';
import { box, grow, type Box, type Size } from './box.ts';
import type { Drawing } from './drawing.ts';

export type Footprint = Omit<Drawing, 'paint'>;

/** Page pixels around a drawing's place, so that filtering never reaches a neighbour. */
export const gutterOf = ({ bleeds }: Footprint): number => (bleeds ? 2 : 1);

/** A place for each of `footprints`, in their order, on a page that is about square. */
export function pack(footprints: readonly Footprint[]): Size & { places: Box[] } {
  const cells = footprints.map((footprint) => {
    const { width, height, detail = 1 } = footprint;
    const gutter = gutterOf(footprint);
    return { x: 0, y: 0, w: width * detail + 2 * gutter, h: height * detail + 2 * gutter, gutter };
  });
  // It sorts the list that it is given.
  const { w: width, h: height } = potpack([...cells]);
  const places = cells.map(({ x, y, w, h, gutter }) => grow(box(x, y, w, h), -gutter));
  return { width, height, places };
}
