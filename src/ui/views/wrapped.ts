import { PAGE_WIDTH } from '../../engine/sim/units.ts';

/** The page wraps, so what is within `reach` of a side shows on the other too. Calls `draw` for each place. */
export function drawWrapped(x: number, reach: number, draw: (x: number) => void): void {
  for (let copy = x - PAGE_WIDTH; copy < PAGE_WIDTH + reach; copy += PAGE_WIDTH)
    if (copy > -reach) draw(copy);
}
