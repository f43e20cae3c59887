import { darker, lighter, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval, star } from '../../shapes.ts';

const MOON = lighter(PALETTE.yellow, 0.62);
const FINE = { line: 2 };

function paintCrater(pen: Pen, x: number, y: number, radius: number, rock: string): void {
  pen.shape(oval(x, y, radius, radius * 0.66), darker(rock, 0.22), { line: 1.6 });
}

const moonRock = drawing(132, 64, (pen) => {
  pen.shape(
    'M-52 -14 H52 Q63 -13 58 -2 L47 9 L34 12 L22 23 L4 19 L-10 26 L-28 15 L-46 11 L-58 -2 Q-63 -13 -52 -14 Z',
    MOON,
    {
      shade: 9,
    },
  );
  paintCrater(pen, -32, 1, 8, MOON);
  paintCrater(pen, 2, 7, 6, MOON);
  paintCrater(pen, 30, -2, 9, MOON);
  pen.shine('M-18 -8 H10');
});

const satellite = drawing(132, 72, (pen) => {
  pen.line('M0 12 V22', FINE);
  pen.shape('M-14 30 Q0 10 14 30 Z', PALETTE.white, { line: 2.2 });
  pen.mirrored(() => {
    pen.line('M14 -2 H22', { line: 5 });
    pen.shape(box(41, -2, 40, 24, 2), PALETTE.blue, {
      line: 2.6,
      markings: () => pen.line('M34 -14 V10 M48 -14 V10 M21 -2 H61', { line: 1.5, ink: PALETTE.white }),
    });
  });
  pen.shape(box(0, 0, 30, 28, 6), PALETTE.yellow, { shade: 5 });
  pen.shape(oval(0, -1, 6), PALETTE.red, FINE);
});

/** Dashed, as all that bears only once is. */
const stardust = drawing(132, 44, (pen) => {
  pen.shape(box(0, 0, 118, 27, 13), `${PALETTE.blue}70`, { ink: PALETTE.white, dash: [9, 7.2] });
  for (const [x, y, size] of [
    [-40, 1, 7],
    [-19, -3, 4],
    [2, 2, 9],
    [23, -3, 5],
    [42, 1, 6],
  ] as const)
    pen.at({ x, y }, () => pen.fill(star(size, 4, 0.35), PALETTE.white));
});

const RUST = darker(PALETTE.orange, 0.25);

function paintGirder(pen: Pen): void {
  pen.shape('M-28 -12 H27 L18 -4 L26 2 L16 12 H-28 Z', RUST, { line: 2.7, shade: 4 });
  pen.shape('M-21 6 L-14 -6 L-7 6 Z M-4 -6 L3 6 L10 -6 Z', darker(PALETTE.violet, 0.75), { line: 1.4 });
}

/** The ring is what the hopper lands on. */
const planet = (colour: string, band: string) =>
  drawing(164, 104, (pen) => {
    const ring = lighter(band, 0.45);
    pen.shape(oval(0, -2, 75, 16), ring);
    pen.shape(oval(0, 4, 42), colour, {
      shade: 11,
      markings: () => pen.line('M-44 -22 Q0 -8 44 -22 M-44 26 Q0 42 44 26', { line: 8, ink: band }),
    });
    pen.shape('M-74 0 C-62 21 62 21 74 0 L52 -4 C40 7 -40 7 -52 -4 Z', ring, { line: 0 });
    pen.line('M-75 -2 C-68 21 68 21 75 -2 M-42 -9 Q-56 -7 -52 -4 C-40 7 40 7 52 -4 Q56 -7 42 -9', {
      line: 2.6,
    });
    pen.shine('M-27 -17 Q-21 -28 -9 -31');
  });

export const SPACE_PLATFORMS = {
  'moon-rock': moonRock,
  satellite,
  stardust,
  junk: drawing(132, 48, (pen) => pen.mirrored(() => pen.at({ x: -31, turn: 7 }, () => paintGirder(pen)))),
  'junk-left': drawing(64, 34, paintGirder),
  'junk-right': drawing(64, 34, (pen) => pen.at({ scaleX: -1 }, () => paintGirder(pen))),
  'planet-0': planet(PALETTE.orange, PALETTE.yellow),
  'planet-1': planet(PALETTE.blue, PALETTE.green),
  'planet-2': planet(PALETTE.pink, STEEL),
};
