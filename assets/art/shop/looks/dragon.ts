import type { Costume } from '../../climb/hopper.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';

const { blue, green, orange, red, white, yellow } = PALETTE;
const FINE = { line: 2.4 };
const SCALES = darker(mix(green, blue, 0.45), 0.2);

export const DRAGON: Costume = {
  body: SCALES,
  scarf: yellow,
  shoes: orange,
  markings: (pen) =>
    pen.line('M-30 -4 q4 6 8 0 q4 6 8 0 M-26 3 q4 6 8 0 M-14 -26 q4 6 8 0 q4 6 8 0 q4 6 8 0', {
      line: 1.5,
      ink: lighter(SCALES, 0.6),
    }),
  hat(pen) {
    pen.shape(
      'M-13 -28 L-22 -44 L-12 -45 L-15 -62 L-3 -55 L5 -69 L10 -52 L18 -53 L14 -29 Q0 -36 -13 -28 Z',
      red,
      { ...FINE, shade: 3 },
    );
    pen.mirrored(() =>
      pen.shape('M14 -29 Q29 -35 30 -55 Q43 -34 25 -19 Q17 -21 14 -29 Z', lighter(yellow, 0.6), FINE),
    );
  },
  face(pen) {
    pen.shape('M3 6 l2.5 7 l3 -6 Z M14 7 l3 6 l2.5 -7.5 Z', white, { line: 1.4 });
    pen.shape('M31 6 Q37 -1 46 -6 L42 2 L47 4 L41 7 L44 12 Q36 11 31 6 Z', orange, { line: 1.6 });
  },
  back(pen) {
    pen.shape('M-22 14 Q-38 34 -52 29 L-49 23 L-64 26 L-56 41 L-54 35 Q-34 44 -12 26 Z', SCALES, FINE);
    pen.shape(
      'M-24 -6 Q-28 -34 -42 -45 Q-58 -38 -64 -18 Q-55 -22 -53 -9 Q-45 -14 -42 0 Q-34 -6 -24 4 Z',
      red,
      FINE,
    );
    pen.line('M-42 -43 L-53 -11 M-42 -43 L-42 -3', { line: 1.5 });
  },
};
