import { paintBall } from '../../bricks/signs.ts';
import { lighter, PALETTE, STEEL } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';
import { FINE, head, SHADED, sparkle, THIN, wire, type Pictures } from './parts.ts';

const { blue, brown, green, hopper, orange, red, violet, white, yellow } = PALETTE;

export const DARES = {
  tightrope(pen) {
    wire(pen, 'M-14 0 V-5 M14 14 V7', brown);
    pen.line('M-14 0 Q-2 12 14 8', { line: 2 });
    pen.at({ x: 2, turn: 12 }, () => {
      pen.line('M-2 1 V9 M3 1 L7 4 M-8 -3 L-13 -8 M8 -3 L12 -8', THIN);
      head(pen, -14, 0.95);
    });
  },
  'leaky-pen'(pen) {
    pen.at({ x: -1, y: -7, turn: 18 }, () => {
      pen.shape('M8 -3.5 L16 0 L8 3.5 Z', STEEL, THIN);
      pen.shape(box(-3, 0, 22, 7.5, 2), blue, SHADED);
      pen.line('M0 -4 l2 3 l-2 2 l2 3 M-6 -6 H-12', THIN);
    });
    pen.shape('M2 -3 C-8 10 -1 14 2 14 C5 14 12 10 2 -3 Z', hopper, THIN);
    pen.shine('M-1 7 q0 3 2 4', 1.4);
    paintBall(pen, 12, 5, 3.5);
  },
  'neat-work'(pen) {
    pen.shape(box(-2, 1, 20, 26, 2), brown, THIN);
    pen.shape(box(-2, 2, 15, 19, 0), white, FINE);
    pen.shape(box(-2, -12, 9, 5, 2), STEEL, THIN);
    wire(pen, 'M-6 2 L-1 8 Q5 -3 13 -8', green, 2.6);
  },
  cramming(pen) {
    [green, violet, orange].forEach((colour, index) =>
      pen.at({ x: index % 2 ? 2 : -1, y: 10 - index * 8.5, turn: index * -6 }, () => {
        pen.shape(box(0, 0, 26 - index * 2, 8, 2), colour, THIN);
        pen.shape(box(3, 0, 19 - index * 2, 3.5, 1), white, { line: 0.8 });
      }),
    );
  },
  'pop-quiz'(pen) {
    pen.shape(
      'M-9 -13 H9 Q14 -13 14 -8 V3 Q14 8 9 8 H-1 L-10 15 L-8 8 Q-14 8 -14 3 V-8 Q-14 -13 -9 -13 Z',
      yellow,
      SHADED,
    );
    pen.line('M-4 -6 C-4 -12 6 -11 4 -5 Q0 -3 0 0 M0 4 v0.4', { line: 2.6 });
  },
  detention(pen) {
    pen.at({ turn: 10 }, () => {
      head(pen, -4, 1.05);
      pen.shape('M-9 3 L0 -16 L9 3 Q0 6 -9 3 Z', white, SHADED);
      pen.line('M-2 -6 V1 C5 1 5 -6 -2 -6', { ...THIN, ink: red });
    });
  },
  overtime(pen) {
    pen.mirrored(() => {
      pen.line('M6 10 L10 14', { line: 2.2 });
      pen.shape('M3 -11 C7 -18 17 -11 13 -4 Z', yellow, THIN);
    });
    pen.shape(oval(0, 2, 11), blue, SHADED);
    pen.shape(oval(0, 2, 7.8), white, FINE);
    pen.line('M0 -3 V2 L4 4', THIN);
  },
  'glass-heart'(pen) {
    pen.shape('M0 -6 L6 -12 L12 -10 L14 -2 L0 14 L-14 -2 L-12 -10 L-6 -12 Z', lighter(blue, 0.55), SHADED);
    pen.line('M0 -6 L-3 -1 L3 2 L0 8 M3 2 L8 0', FINE);
    pen.shine('M-10 -3 L-9 -8 L-6 -9', 1.8);
    sparkle(pen, 10, -10, 5);
  },
} satisfies Pictures;
