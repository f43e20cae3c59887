// The perks that give the hopper something new to do.
import { paintBall } from '../../bricks/signs.ts';
import { lighter, PALETTE } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';
import { FINE, head, paintStar, SHADED, THIN, wire, type Pictures } from './parts.ts';

const { blue, brown, green, orange, red, white, yellow } = PALETTE;

export const MOVES = {
  pogo(pen) {
    pen.at({ turn: 22 }, () => {
      pen.line('M0 -12 V14', { line: 2.6 });
      pen.line('M-5 2 C9 0 9 6 -4 5.5 C9 4 9 10 -4 9 C6 8 7 12 0 12', THIN);
      pen.shape(box(0, -6, 5, 13, 1), blue, THIN);
      wire(pen, 'M-7 -12 H7 M-8 0 H8', red, 2);
    });
    paintBall(pen, 10, 10, 4);
  },
  'paper-plane'(pen) {
    pen.line('M-6 8 Q-9 15 -15 13', { ...FINE, dash: [2, 2.5] });
    pen.shape('M15 -13 L-6 2 L-4 11 L3 4 Z', blue, THIN);
    pen.shape('M15 -13 L-15 -3 L-6 2 Z', white, THIN);
    pen.shape('M15 -13 L-2 4 L8 10 Z', white, SHADED);
  },
  shockwave(pen) {
    pen.mirrored(() => pen.shape('M2 11 L15 -2 L12 5 L16 5 L13 11 Z', yellow, FINE));
    pen.shape(box(0, 12.5, 29, 5, 2), green, THIN);
    pen.shape('M-3.5 -14 H3.5 V-2 H8 L0 9 L-8 -2 H-3.5 Z', orange, SHADED);
  },
  umbrella(pen) {
    pen.at({ turn: 14 }, () => {
      wire(pen, 'M0 -13 V10 C0 15 -6 15 -6 10', brown, 1.2);
      const markings = () => pen.shape('M-5 3 Q-6 -8 0 -13 Q6 -8 5 3 Z', white, FINE);
      pen.shape('M-14 1 C-14 -16 14 -16 14 1 q-4.5 -4 -9 0 q-5 -4 -10 0 q-4.5 -4 -9 0 Z', red, {
        ...THIN,
        markings,
      });
    });
  },
  comet(pen) {
    const markings = () => pen.fill('M-6 8 L0 -8 L6 8 Z', yellow);
    pen.shape('M-10 7 Q-12 -3 -9 -11 L-5 -6 L0 -16 L5 -6 L9 -11 Q12 -3 10 7 Z', orange, {
      ...THIN,
      markings,
    });
    head(pen, -3.5, 1.05);
    pen.mirrored(() => paintStar(pen, 12.5, 11, 3.5));
  },
  'second-wind'(pen) {
    wire(pen, 'M-14 -3 H1 C9 -3 8 -14 2 -13 Q-2 -12 -1 -8 M-11 8 H-3 C3 8 3 14 -2 14', lighter(blue, 0.4));
    pen.line('M-14 2.5 H2', FINE);
    pen.shape(oval(9, 4, 6.3), white, { line: 0 });
    paintBall(pen, 9, 4, 6);
  },
} satisfies Pictures;
