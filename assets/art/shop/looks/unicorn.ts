import type { Costume } from '../../climb/hopper.ts';
import { lighter, PALETTE } from '../../palette.ts';
import { star } from '../../shapes.ts';

const { blue, green, orange, pink, violet, white, yellow } = PALETTE;
const FINE = { line: 2.4 };
const LOCK = 'M0 0 C-10 -10 -26 -6 -27 8 C-27 14 -31 16 -34 15 C-26 25 -14 18 -12 10 Q-9 4 0 0 Z';

export const UNICORN: Costume = {
  body: lighter(violet, 0.88),
  scarf: pink,
  shoes: violet,
  markings: (pen) => pen.at({ x: -22, y: 1 }, () => pen.fill(star(6), yellow)),
  hat(pen) {
    [blue, green, yellow, pink].forEach((colour, index) =>
      pen.at({ x: -12 + index * 5, y: -23 - index * 9, turn: index * 10 }, () =>
        pen.shape(LOCK, colour, { line: 2 }),
      ),
    );
    pen.shape('M-15 -26 Q-24 -44 -14 -54 Q-1 -44 -3 -28 Z', white, FINE);
    pen.fill('M-11 -31 Q-16 -40 -13 -46 Q-7 -40 -8 -31 Z', pink);
    pen.shape('M0 -31 L27 -71 L20 -24 Q8 -24 0 -31 Z', yellow, {
      ...FINE,
      markings: () => pen.line('M2 -38 L24 -34 M8 -47 L26 -45 M14 -56 L28 -55', { line: 2, ink: orange }),
    });
  },
  face: (pen) => pen.line('M-7 -16 l-5 -3 M-9 -12 l-5 -1 M27 -16 l5 -3 M28 -12 l5 -1', { line: 1.8 }),
  back(pen) {
    [pink, yellow, blue].forEach((colour, index) =>
      pen.at({ x: -27, y: 4 + index * 6, turn: 70 - index * 26 }, () => pen.shape(LOCK, colour, { line: 2 })),
    );
  },
};
