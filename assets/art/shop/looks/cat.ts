import type { Costume } from '../../climb/hopper.ts';
import { darker, PALETTE } from '../../palette.ts';
import { oval } from '../../shapes.ts';

const { blue, orange, pink, white } = PALETTE;
const FINE = { line: 2.4 };
const STRIPE = darker(orange, 0.3);

export const CAT: Costume = {
  body: orange,
  scarf: blue,
  shoes: white,
  markings(pen) {
    pen.fill(
      'M-36 -12 L-15 -8 L-36 -4 Z M-36 0 L-19 3 L-36 7 Z M-22 -30 L2 -29 L-22 -22 Z M-14 -42 L6 -37 L-14 -35 Z',
      STRIPE,
    );
    pen.fill(oval(12, 7, 15, 9), white);
  },
  hat(pen) {
    pen.mirrored(() => {
      pen.shape('M9 -30 Q20 -48 33 -52 Q38 -32 29 -16 Q21 -26 9 -30 Z', orange, FINE);
      pen.fill('M18 -31 Q23 -40 29 -43 Q31 -33 28 -25 Z', pink);
    });
  },
  face(pen) {
    pen.shape('M7 0 H16 L11.5 5 Z', pink, { line: 1.6 });
    pen.line('M-6 3 L-24 -1 M-6 6 L-23 8 M27 3 L44 -2 M27 6 L44 7', { line: 1.6 });
  },
  back(pen) {
    const tail = 'M-26 22 C-60 34 -44 -4 -50 -18 Q-53 -28 -59 -24';
    pen.line(tail, { line: 12.5 });
    pen.line(tail, { line: 8, ink: orange });
    pen.line('M-51 -6 h6 M-53 -15 l6 -2 M-50 4 h6', { line: 3, ink: STRIPE });
  },
};
