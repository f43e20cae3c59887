import type { Costume } from '../../climb/hopper.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { oval } from '../../shapes.ts';

const { blue, brown, green, orange, pink, red, violet } = PALETTE;
const FINE = { line: 2.4 };
const MINT = lighter(mix(green, blue, 0.5), 0.45);
const CHOCOLATE = darker(brown, 0.5);

export const SUNDAE: Costume = {
  body: MINT,
  scarf: pink,
  shoes: CHOCOLATE,
  markings(pen) {
    pen.line('M-28 -2 l4 -3 M-18 -8 l2 4', { line: 3, ink: red });
    pen.line('M-20 4 l5 1 M-28 -10 l4 1', { line: 3, ink: violet });
  },
  hat(pen) {
    pen.shape(
      'M-26 -27 Q-33 -14 -25 -13 Q-21 -14 -20 -20 Q-17 -10 -12 -15 Q-10 -24 2 -24 Q16 -26 22 -22 Q30 -20 25 -30 Q0 -44 -26 -27 Z',
      CHOCOLATE,
      FINE,
    );
    pen.shape('M-25 -29 L-12 -72 L23 -34 Q0 -24 -25 -29 Z', lighter(orange, 0.35), {
      ...FINE,
      markings: () =>
        pen.line(
          'M-24 -40 L-8 -24 M-22 -51 L6 -24 M-18 -61 L18 -26 M-24 -32 L0 -62 M-14 -26 L8 -54 M0 -26 L15 -46',
          { line: 1.5, ink: darker(brown, 0.2) },
        ),
    });
    pen.line('M27 -42 Q28 -54 37 -57', { line: 2 });
    pen.shape(oval(26, -36, 7.5), red, FINE);
    pen.shine('M22 -38 l2 -2', 2.2);
  },
};
