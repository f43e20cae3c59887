import type { Costume } from '../../climb/hopper.ts';
import { mix, PALETTE, STEEL } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';

const { blue, green, hopper, orange, red, white, yellow } = PALETTE;
const FINE = { line: 2.4 };

export const ASTRONAUT: Costume = {
  body: mix(green, yellow, 0.25),
  scarf: white,
  shoes: STEEL,
  hat(pen) {
    pen.line('M-22 -52 L-29 -65', FINE);
    pen.shape(oval(-30, -67, 4), red, { line: 1.8 });
    pen.shape('M-33 13 C-62 -22 -36 -59 0 -59 C36 -59 62 -22 34 13 Q0 26 -33 13 Z', `${blue}38`, {
      line: 2.8,
    });
    pen.shine('M-35 -20 Q-33 -38 -19 -47', 4.5);
    pen.shine('M22 -46 Q30 -41 33 -34', 3);
    pen.shape('M-35 10 Q0 24 36 10 L35 20 Q0 35 -34 20 Z', white, FINE);
    pen.fill(oval(-8, 22, 2.4), red);
    pen.fill(oval(0, 22.5, 2.4), yellow);
    pen.fill(oval(8, 22, 2.4), hopper);
  },
  back(pen) {
    pen.shape('M-55 22 Q-58 34 -49 45 Q-40 34 -43 22 Z', orange, {
      line: 2,
      markings: () => pen.fill(oval(-49, 26, 3.5, 9), yellow),
    });
    pen.shape(box(-45, 2, 26, 44, 9), white, {
      ...FINE,
      shade: 4,
      markings: () => pen.line('M-60 -8 h30', { line: 6, ink: red }),
    });
  },
};
