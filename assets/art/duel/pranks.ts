// The four pranks, each about 64 px across, and the balloon that brings them.
import { darker, lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval, star } from '../shapes.ts';

const { brown, ink, orange, red, violet, white, yellow } = PALETTE;

function paintWeight(pen: Pen): void {
  pen.shape(oval(0, -20, 10), STEEL, { line: 2.2 });
  pen.shape(oval(0, -20, 4.2), white, { line: 1.6 });
  pen.shape('M-20 -14 H20 L29 24 Q29 28 25 28 H-25 Q-29 28 -29 24 Z', PALETTE.faded, { shade: 5, line: 2.4 });
  pen.shine('M-17 -8 L-22 14', 2.4);
  pen.mirrored(() => {
    pen.shape('M3 3 L14 -2 Q16 9 9 9 Q3 9 3 3 Z', white, { line: 1.5 });
    pen.fill(oval(8, 5, 2.2));
  });
  pen.shape(box(0, 18, 22, 8, 3), white, {
    line: 1.5,
    markings: () => pen.line('M-5 13 v10 M0 13 v10 M5 13 v10', { line: 1 }),
  });
}

/** `gape` is in degrees. */
const paintScissors = (gape: number) => (pen: Pen) => {
  pen.mirrored(() =>
    pen.at({ y: 3, turn: gape }, () => {
      pen.shape('M-4 8 L-4 -14 Q-3 -26 2 -34 Q6 -14 4 8 Z', STEEL, { line: 2 });
      pen.shape(oval(-5, 18, 9, 11), red, { line: 2.2 });
      pen.shape(oval(-5, 19, 3.6, 5.4), white, { line: 1.6 });
    }),
  );
  pen.shape(oval(0, 3, 2.8), yellow, { line: 1.5 });
};

const SPIRAL =
  'M0 0 a4 4 0 0 1 8 0 a8 8 0 0 1 -16 0 a13 13 0 0 1 26 0 a18 18 0 0 1 -36 0 a23 23 0 0 1 40 -15';

function paintWhirl(pen: Pen): void {
  pen.line(SPIRAL, { line: 9, ink });
  pen.line(SPIRAL, { line: 5, ink: violet });
  pen.shine('M-15 -8 Q-10 -20 2 -22', 1.8);
}

const paintBomb = (colour: string) => (pen: Pen) => {
  pen.line('M11 -15 Q14 -27 21 -23', { line: 5.5 });
  pen.line('M11 -15 Q14 -27 21 -23', { line: 2.4, ink: brown });
  pen.at({ x: 9, y: -13, turn: 30 }, () => pen.shape(box(0, 0, 14, 9, 2), STEEL, { line: 2 }));
  pen.line(oval(-2, 7, 21), { line: 6, ink: white });
  pen.shape(oval(-2, 7, 21), colour, { line: 2.6, shade: 5 });
  pen.shine('M-16 5 Q-15 -4 -7 -7');
  pen.at({ x: 23, y: -23 }, () => pen.shape(star(8.5, 7, 0.5), yellow, { line: 1.4, ink: orange }));
};

const PAINTS = {
  weight: paintWeight,
  scissors: paintScissors(24),
  whirl: paintWhirl,
  bomb: paintBomb(lighter(ink, 0.12)),
};

const sized = (paint: (pen: Pen) => void, scale: number) =>
  drawing(72 * scale, 72 * scale, (pen) => pen.at({ scale }, () => paint(pen)));

/** Its string hangs below, so that its round part is at the centre. */
const balloon = (paint: (pen: Pen) => void, colour: string) =>
  drawing(96, 176, (pen) => {
    pen.line('M0 50 Q-8 60 0 68 T-2 84', { line: 1.8, ink: PALETTE.faded });
    pen.shape('M0 42 L6 52 H-6 Z', darker(colour, 0.1), { line: 2 });
    pen.shape(
      'M0 44 C-24 38 -41 18 -41 -3 C-41 -56 41 -56 41 -3 C41 18 24 38 0 44 Z',
      lighter(colour, 0.45),
      { shadow: true },
    );
    pen.shine('M-33 -8 Q-32 -24 -20 -31');
    pen.at({ y: -1, scale: 0.8 }, () => paint(pen));
  });

export const PRANK_ART = {
  weight: sized(PAINTS.weight, 2),
  scissors: sized(PAINTS.scissors, 1.2),
  'scissors-shut': sized(paintScissors(5), 1.2),
  whirl: sized(PAINTS.whirl, 1.4),
  bomb: sized(PAINTS.bomb, 1.2),
  'bomb-hot': sized(paintBomb(red), 1.2),
  'weight-balloon': balloon(PAINTS.weight, yellow),
  'scissors-balloon': balloon(PAINTS.scissors, PALETTE.green),
  'whirl-balloon': balloon(PAINTS.whirl, PALETTE.pink),
  'bomb-balloon': balloon(PAINTS.bomb, red),
};
