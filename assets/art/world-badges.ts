// A round picture of each world, for screens that have not fetched the world's own art.
import type { Drawing } from '../../src/engine/render/drawing.ts';
import type { ChapterName } from '../../src/entities/climb/kinds.ts';
import { lighter, PALETTE, STEEL } from './palette.ts';
import { drawing, type Pen } from './pen.ts';
import { box, oval, star } from './shapes.ts';

const { blue, green, hopper, ink, orange, paper, pink, violet, white, yellow } = PALETTE;
const FINE = { line: 2 };

const badge = (ground: string, paint: (pen: Pen) => void): Drawing =>
  drawing(64, 64, (pen) => pen.shape(oval(0, 0, 29), ground, { line: 2.8, markings: () => paint(pen) }));

function spokes(pen: Pen, count: number, paint: () => void): void {
  for (let spoke = 0; spoke < count; spoke++) pen.at({ turn: (360 * spoke) / count }, paint);
}

export const WORLD_BADGES: Readonly<Record<ChapterName, Drawing>> = {
  notebook: badge(paper, (pen) =>
    pen.at({ turn: -30 }, () =>
      pen.shape(box(0, 0, 40, 21, 5), pink, {
        ...FINE,
        markings: () => pen.shape(box(16, 0, 22, 30, 0), blue, FINE),
      }),
    ),
  ),
  meadow: badge(green, (pen) => {
    spokes(pen, 7, () => pen.shape(oval(0, -13, 5.5, 8), white, FINE));
    pen.shape(oval(0, 0, 7), yellow, FINE);
  }),
  sky: badge(lighter(blue, 0.3), (pen) => {
    pen.shape(oval(10, -9, 10), yellow, FINE);
    pen.shape('M-13 13 C-26 13 -25 -3 -13 -2 C-13 -16 7 -16 8 -2 C23 -5 25 13 12 13 Z', white, FINE);
  }),
  blueprint: badge(hopper, (pen) => {
    spokes(pen, 8, () => pen.shape(box(0, -16, 8, 11, 1), STEEL, FINE));
    pen.shape(oval(0, 0, 14), STEEL, FINE);
    pen.shape(oval(0, 0, 5), hopper, FINE);
  }),
  night: badge(ink, (pen) => {
    pen.fill('M3 -19 A19 19 0 1 0 17 11 A17 17 0 0 1 3 -19 Z', yellow);
    pen.at({ x: 13, y: -7 }, () => pen.fill(star(6), white));
  }),
  space: badge(violet, (pen) =>
    pen.at({ turn: -20 }, () => {
      pen.shape(oval(0, 0, 14), orange, FINE);
      pen.line('M-14 -4 C-42 10 42 10 14 -4', { line: 3.4, ink: white });
    }),
  ),
  sea: badge(blue, (pen) => {
    pen.shape('M-21 2 Q-6 -17 10 0 L21 -8 V12 L10 4 Q-6 20 -21 2 Z', orange, FINE);
    pen.fill(oval(-11, 0, 2.2), ink);
    pen.line(oval(-10, -17, 3.4), { line: 1.8, ink: white });
  }),
  snow: badge(lighter(hopper, 0.4), (pen) =>
    spokes(pen, 6, () => pen.line('M0 0 V-21 M-6 -17 L0 -11 L6 -17', { line: 3, ink: white })),
  ),
};
