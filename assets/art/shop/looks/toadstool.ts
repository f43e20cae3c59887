import type { Costume } from '../../climb/hopper.ts';
import { lighter, PALETTE } from '../../palette.ts';
import { oval } from '../../shapes.ts';

const { brown, green, red, white } = PALETTE;
const FINE = { line: 2.4 };

export const TOADSTOOL: Costume = {
  body: lighter(brown, 0.68),
  scarf: green,
  shoes: brown,
  hat(pen) {
    pen.shape(oval(0, -27, 38, 6), lighter(brown, 0.3), FINE);
    pen.shape('M-44 -29 C-44 -78 44 -78 44 -29 Q0 -37 -44 -29 Z', red, {
      shade: 4,
      markings: () =>
        pen.fill(
          `${oval(-22, -48, 9, 7)} ${oval(6, -58, 10, 6)} ${oval(27, -44, 7, 6)} ${oval(1, -41, 5, 4)} ${oval(-41, -36, 5)}`,
          white,
        ),
    });
  },
};
