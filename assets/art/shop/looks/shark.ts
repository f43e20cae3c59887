import type { Costume } from '../../climb/hopper.ts';
import { darker, mix, PALETTE } from '../../palette.ts';
import { oval } from '../../shapes.ts';

const { blue, faded, orange, red, white } = PALETTE;
const FINE = { line: 2.4 };
const HIDE = mix(blue, faded, 0.5);

export const SHARK: Costume = {
  body: HIDE,
  scarf: orange,
  shoes: blue,
  markings(pen) {
    pen.fill(oval(14, 14, 30, 16), white);
    pen.line('M-15 -9 q-3 5 0 10 M-21 -7 q-3 4 0 9', { line: 1.8 });
  },
  hat(pen) {
    pen.shape('M-21 -23 Q-11 -44 -27 -68 C4 -68 22 -48 25 -23 Q2 -30 -21 -23 Z', darker(HIDE, 0.15), {
      line: 2.8,
      shade: 4,
    });
    pen.shine('M-12 -60 Q0 -57 7 -48', 3);
  },
  face(pen) {
    pen.shape('M-5 3 Q12 7 30 1 Q27 17 12 17 Q-1 17 -5 3 Z', darker(red, 0.45), {
      line: 2.2,
      markings: () => pen.fill('M-5 0 L1 11 L4 5 L8 12 L12 5 L16 12 L20 4 L24 10 L30 -2 Z', white),
    });
  },
  back(pen) {
    pen.shape(
      'M-26 -6 Q-38 0 -43 -6 Q-46 -26 -62 -32 Q-60 -14 -55 -4 Q-60 4 -62 14 Q-50 12 -44 5 Q-36 12 -26 14 Z',
      HIDE,
      { ...FINE, shade: 3 },
    );
  },
};
