import { paintBall } from '../../bricks/signs.ts';
import { darker, lighter, PALETTE, STEEL } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';
import { FINE, paintStar, SHADED, sparkle, THIN, wire, type Pictures } from './parts.ts';

const { blue, brown, green, orange, pink, red, white, yellow } = PALETTE;

export const FUSIONS = {
  thunderstorm(pen) {
    pen.shape('M-3 0 H6 L3 5 H7 L-4 16 L-2 8 H-6 Z', yellow, THIN);
    pen.shape('M-9 1 C-17 1 -16 -9 -8 -8 C-7 -16 5 -16 6 -9 C16 -11 17 1 9 1 Z', darker(STEEL, 0.5), SHADED);
    pen.shine('M-5 -8 Q-4 -11 -1 -11', 1.5);
    pen.line('M-9 5 l-2 4 M11 5 l-2 4', THIN);
  },
  confetti(pen) {
    const markings = () => pen.line('M-11 2 L-2 11 M-13 8 L-8 13', { line: 2.4, ink: red });
    pen.shape('M-13 13 L-6 -5 L5 6 Z', yellow, { ...THIN, markings });
    pen.line('M0 0 q5 0 4 -4 t5 -5', THIN);
    [green, pink, blue, orange, red].forEach((colour, index) =>
      pen.at({ turn: index * 33 - 25 }, () =>
        pen.shape(box(0, index % 2 ? -13 : -11, 4.5, 4.5, 1), colour, FINE),
      ),
    );
  },
  'solar-system'(pen) {
    pen.at({ turn: -25 }, () => {
      pen.line(oval(0, 0, 14, 5.5), THIN);
      pen.shape(oval(0, 0, 8), orange, SHADED);
      wire(pen, 'M-14 0 C-13 7 13 7 14 0', yellow, 1.2);
    });
    pen.shape(oval(-8, -11, 3.2), blue, FINE);
    paintBall(pen, 9, 11, 3.4);
  },
  'meteor-shower'(pen) {
    for (const [x, y, scale] of [
      [-9, -3, 0.65],
      [7, 10, 0.6],
      [-3, 6, 1.1],
    ] as const) {
      pen.at({ x, y, scale }, () => {
        pen.shape('M-4 -4 L8 -14 L7 -10 L15 -15 L10 -7 L14 -8 L4 4 Z', red, FINE);
        paintStar(pen, 0, 0, 7.5);
      });
    }
  },
  fireworks(pen) {
    for (let ray = 0; ray < 8; ray++) {
      pen.at({ turn: ray * 45 }, () =>
        pen.shape('M0 -4 L-2.7 -12 Q0 -17 2.7 -12 Z', [red, yellow, blue, green][ray % 4] ?? red, FINE),
      );
    }
    sparkle(pen, 0, 0, 4);
  },
  earthquake(pen) {
    pen.shape('M0 -3 L-6 3 L-1 14 H5 L7 2 Z', orange, { line: 0 });
    const markings = () => pen.shape(box(0, -1, 34, 6, 0), green, FINE);
    pen.shape('M-15 1 L-3 -4 L-6 2 L0 6 L-2 12 L-12 11 Z', brown, { ...THIN, markings });
    pen.shape('M15 1 L4 -3 L1 2 L6 6 L3 12 L12 11 Z', brown, { ...THIN, markings });
    pen.line('M-13 -8 h5 l2 -4 l3 5 l3 -9 l3 10 l3 -6 l2 4 h5', THIN);
  },
  scrapbook(pen) {
    pen.shape(box(0, 2, 29, 20, 2), red, THIN);
    pen.mirrored(() => pen.shape('M0 -7 Q6 -13 12 -10 V8 Q6 6 0 10 Z', white, THIN));
    pen.at({ x: -6, y: -1, turn: -10 }, () => pen.shape(box(0, 0, 7, 9, 0), blue, FINE));
    paintStar(pen, 6, -1, 5);
  },
  jackpot(pen) {
    pen.shape(oval(0, -3, 11, 5), yellow, THIN);
    pen.shape('M-10 -2 C-18 17 18 17 10 -2 Z', darker(STEEL, 0.65), THIN);
    paintStar(pen, -8, -9, 5);
    paintStar(pen, 4, -9, 7);
    pen.shape(box(0, -1, 25, 4, 2), lighter(STEEL, 0.2), THIN);
    pen.shine('M-8 4 Q-8 8 -5 9', 1.5);
  },
} satisfies Pictures;
