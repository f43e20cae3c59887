import type { Costume } from '../../climb/hopper.ts';
import { darker, lighter, mix, PALETTE, STEEL } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';

const { brown, green, ink, orange, pink, red, white, yellow } = PALETTE;
const FINE = { line: 2.4 };
const GINGER = mix(orange, red, 0.35);

export const VIKING: Costume = {
  body: lighter(mix(orange, pink, 0.5), 0.45),
  scarf: darker(green, 0.3),
  shoes: brown,
  hat(pen) {
    pen.mirrored(() =>
      pen.shape('M20 -29 C44 -30 49 -50 38 -68 C37 -52 31 -46 17 -44 Z', lighter(yellow, 0.75), {
        ...FINE,
        shade: 3,
      }),
    );
    pen.shape('M-26 -27 C-27 -65 27 -65 26 -27 Z', STEEL, { ...FINE, shade: 5 });
    pen.shape(box(0, -42, 8, 27, 2), yellow, { line: 1.8 });
    pen.shape(box(0, -27, 58, 9, 3), yellow, FINE);
    pen.fill([-21, -10, 0, 10, 21].map((x) => oval(x, -27, 1.5)).join(' '));
  },
  face(pen) {
    pen.shape(
      'M-13 1 Q-14 18 -4 23 L-2 19 L4 28 L8 23 L12 30 L17 22 L22 26 L24 19 Q34 14 34 0 Q22 7 11 2 Q0 8 -13 1 Z',
      GINGER,
      { ...FINE, shade: 3 },
    );
    pen.shape('M6 9 Q11 11 17 9 Q16 15 11 15 Q7 15 6 9 Z', ink, { line: 1.4 });
  },
  back(pen) {
    pen.at({ x: -38, y: -4 }, () => {
      pen.shape(oval(0, 0, 23), white, {
        line: 3.4,
        markings: () =>
          pen.fill('M0 0 L-30 -12 L-12 -30 Z M0 0 L-30 12 L-12 30 Z M0 0 L12 -30 L30 -12 Z', red),
      });
      pen.shape(oval(0, 0, 6), STEEL, { line: 2 });
    });
  },
};
