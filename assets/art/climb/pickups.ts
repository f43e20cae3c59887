import { coarse } from '../detail.ts';
import { lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { oval, star } from '../shapes.ts';
import { paintFlame } from './items.ts';

const { blue, faded, orange, red, white, yellow } = PALETTE;
const FINE = { line: 2.3 };

export const HEART = 'M0 -8 C4 -20 19 -17 18 -4 C17 5 7 11 0 17 C-7 11 -17 5 -18 -4 C-19 -17 -4 -20 0 -8 Z';

function paintShield(pen: Pen): void {
  pen.shape('M0 -25 Q10 -17 22 -19 C24 6 14 19 0 25 C-14 19 -24 6 -22 -19 Q-10 -17 0 -25 Z', blue, {
    shadow: true,
    shade: 5,
    markings: () => pen.fill('M0 -30 V30 H-30 V-30 Z', lighter(blue, 0.45)),
  });
  pen.shape(star(12), yellow, { line: 2 });
}

function paintBubble(pen: Pen): void {
  pen.fill(oval(0, 0, 61), `${blue}30`);
  pen.line(oval(0, 0, 61), { line: 5.5, ink: blue });
  pen.line(oval(0, 0, 63), { line: 1.8 });
  pen.shine('M-49 -17 Q-43 -38 -23 -47 M-12 -51 h3', 5);
}

function paintShoe(pen: Pen): void {
  pen.line('M-7 2 l15 4 l-15 4 l15 4 l-15 4 h15', FINE);
  pen.shape('M-11 -18 H1 Q1 -10 7 -9 Q14 -8 13 1 H-12 Z', orange, {
    ...FINE,
    markings: () => pen.shape('M-15 -3 H16 V4 H-15 Z', white, { line: 1.4 }),
  });
  pen.line('M-3 -13 h4 M-1 -9 l3 -1', { line: 1.6, ink: white });
}

function paintRocket(pen: Pen): void {
  pen.mirrored(() => pen.shape('M17 14 Q33 26 31 57 Q24 45 12 42 Z', red, { line: 2.6 }));
  pen.shape('M-10 42 H10 L13 55 H-13 Z', faded, FINE);
  pen.shape('M0 -59 C26 -36 27 12 15 45 H-15 C-27 12 -26 -36 0 -59 Z', white, {
    shadow: true,
    shade: 7,
    markings() {
      pen.shape('M-28 -31 Q0 -24 28 -31 V-64 H-28 Z', red, { line: 2 });
      pen.shape('M-28 20 Q0 27 28 20 V30 Q0 37 -28 30 Z', yellow, { line: 2 });
    },
  });
  pen.shape(oval(0, -5, 12.5), STEEL, FINE);
  pen.shape(oval(0, -5, 8), blue, { line: 1.8 });
  pen.shine('M-10 -36 Q-8 -43 -3 -48 M-4 -6 q0 -3 3 -4', 2.6);
}

const firingRocket = (flicker: number) =>
  drawing(72, 300, (pen) => {
    pen.at({ y: 53, scale: 1.4 }, () => paintFlame(pen, flicker));
    paintRocket(pen);
  });

export const PICKUP_ART = {
  shield: drawing(58, 64, paintShield),
  bubble: drawing(134, 134, paintBubble),
  'spring-shoes': drawing(64, 44, (pen) => {
    for (const x of [-14, 14]) pen.at({ x }, () => paintShoe(pen));
  }),
  heart: drawing(44, 44, (pen) => {
    pen.shape(HEART, red, { shade: 4 });
    pen.shine('M-13 -4 Q-13 -10 -8 -10', 2.8);
  }),
  rocket: drawing(72, 126, paintRocket),
  'rocket-0': coarse(firingRocket(1)),
  'rocket-1': coarse(firingRocket(2)),
  'rocket-2': coarse(firingRocket(3)),
};
