import { lighter, PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { around, blob, oval, scatter } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { blue, green, orange, pink, red, violet, yellow } = PALETTE;
const WASHES = [
  [60, 50, 92, blue],
  [205, 110, 80, pink],
  [80, 205, 86, yellow],
  [215, 275, 88, green],
  [50, 320, 56, violet],
] as const;

function wash(pen: Pen, seed: number, radius: number, colour: string): void {
  for (const layer of [1, 0.8, 0.5]) {
    const edge = blob(
      around(14, radius * layer, radius * layer, (index) => 0.75 + 0.45 * scatter(seed + index + layer)),
    );
    pen.shape(edge, `${colour}18`, { line: 1.4, ink: `${colour}22` });
  }
}

export const WATERCOLOUR: Paper = {
  colour: lighter(yellow, 0.96),
  tile: tile((pen) => {
    for (const [x, y, radius, colour] of WASHES)
      pen.at({ x, y }, () => {
        wash(pen, x, radius, colour);
        pen.fill(`${oval(radius, -30, 4)} ${oval(radius + 12, -44, 2.4)}`, `${colour}50`);
      });
  }),
  margin: margin((pen) =>
    grid(pen, 1, 6, (_, row) =>
      pen.at({ x: 14, y: 30, turn: -14, alpha: 0.55 }, () =>
        pen.fill(
          'M-22 -16 H14 l8 5 l-6 3 l11 5 l-9 4 l7 6 l-9 2 l3 7 H-22 Z',
          [red, orange, yellow, green, blue, violet][row],
        ),
      ),
    ),
  ),
};
