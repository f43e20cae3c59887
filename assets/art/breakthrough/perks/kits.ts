import { paintBall } from '../../bricks/signs.ts';
import { lighter, PALETTE } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';
import { FINE, SHADED, THIN, wire, type Pictures } from './parts.ts';

const { blue, brown, green, orange, red, violet, white, yellow } = PALETTE;

export const KITS = {
  'pencil-case'(pen) {
    [yellow, red, green].forEach((colour, index) =>
      pen.at({ x: index * 5 - 6, y: 1, turn: index * 16 - 14 }, () => {
        pen.shape('M-2.5 -10 L0 -16 L2.5 -10 Z', white, FINE);
        pen.shape(box(0, -4, 5, 12, 0), colour, FINE);
      }),
    );
    pen.shape(box(0, 6, 29, 15, 5), blue, SHADED);
    pen.line('M-12 3 H9', { ...THIN, dash: [1, 2.2] });
    pen.shape(box(10, 6, 3, 7, 1), yellow, FINE);
  },
  'art-box'(pen) {
    pen.shape('M-14 2 C-15 -15 14 -16 14 -3 C14 4 4 0 4 6 C6 16 -13 16 -14 2 Z', lighter(brown, 0.4), SHADED);
    [green, blue, yellow, red].forEach((colour, index) =>
      pen.at({ x: -1, y: 1, turn: index * 58 - 125 }, () => pen.shape(oval(0, -8, 2.9), colour, FINE)),
    );
    wire(pen, 'M14 14 L7 5', red, 1.4);
    pen.shape('M8 4 Q7 -1 1 -2 Q1 5 6 6 Z', violet, FINE);
  },
  'geometry-set'(pen) {
    pen.at({ x: 3, y: -3, turn: 35 }, () => {
      pen.shape('M-12 2 C-12 -14 12 -14 12 2 Z', yellow, THIN);
      pen.line('M0 -10 v4 M-7 -7 l2 3 M7 -7 l-2 3', FINE);
    });
    pen.shape('M-14 -12 L13 14 H-14 Z', green, SHADED);
    pen.shape('M-9 0 L0 9 H-9 Z', white, THIN);
  },
  'gym-bag'(pen) {
    paintBall(pen, 9, -4, 5);
    wire(pen, 'M-7 0 C-8 -17 6 -17 5 0', white, 1.3);
    const markings = () => pen.mirrored(() => pen.shape(box(7, 5, 3.5, 22, 0), white, FINE));
    pen.shape(box(0, 5, 29, 17, 7), orange, { ...SHADED, markings });
    pen.line('M-2 3 H2', THIN);
  },
} satisfies Pictures;
