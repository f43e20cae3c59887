import type { Costume } from '../../climb/hopper.ts';
import { darker, PALETTE, STEEL } from '../../palette.ts';
import { box, oval } from '../../shapes.ts';

const { green, ink, red, white, yellow } = PALETTE;
const FINE = { line: 2.4 };

export const ROBOT: Costume = {
  body: STEEL,
  scarf: yellow,
  shoes: red,
  markings(pen) {
    pen.line('M-17 -24 V14', { line: 1.4 });
    pen.fill(`${oval(-22, -2, 1.7)} ${oval(-22, 6, 1.7)}`);
  },
  hat(pen) {
    pen.line('M0 -52 l-5 -4 l9 -4 l-4 -4', FINE);
    pen.shape(oval(0, -67, 5), red, { line: 2 });
    pen.shape(box(0, -38, 52, 30, 5), darker(STEEL, 0.15), { line: 2.8, shade: 4 });
    pen.shape(box(-6, -39, 28, 15, 3), ink, {
      line: 1.6,
      markings: () => pen.line('M-20 -39 h7 l3 -5 l5 10 l3 -5 h10', { line: 1.8, ink: green }),
    });
    pen.shape(oval(16, -39, 4), yellow, { line: 1.6 });
  },
  face(pen) {
    pen.line(`${box(0, -9, 21, 22, 4)} ${box(21, -9, 20, 22, 4)}`, { line: 3 });
    pen.shape(box(11, 9, 23, 9, 2), white, { line: 2 });
    pen.line('M5 5 v8 M11 5 v8 M17 5 v8', { line: 1.4 });
  },
  back(pen) {
    pen.shape(box(-38, -10, 22, 7, 1), yellow, FINE);
    for (const y of [-20, 0]) {
      pen.shape(oval(-52, y, 10, 11), yellow, { ...FINE, shade: 3 });
      pen.shape(oval(-52, y, 3.5), white, { line: 1.6 });
    }
  },
};
