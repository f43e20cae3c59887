// The report card and the collection.
import { altered, type Drawing } from '../../src/engine/render/drawing.ts';
import { lighter, PALETTE, type Colour } from './palette.ts';
import { drawing, icon } from './pen.ts';
import { box, oval } from './shapes.ts';

/** A mark in a teacher's red pen, ringed. */
export const gradeArt = (grade: string): Drawing =>
  drawing(150, 140, (pen) =>
    pen.at({ turn: -9 }, () => {
      const red = { line: 5, ink: PALETTE.red };
      pen.line('M30 -50 C-30 -70 -76 -34 -64 14 C-50 70 58 70 64 6 C68 -34 30 -62 -16 -52', red);
      pen.write(grade, grade.length > 1 ? 84 : 104, PALETTE.red, 2);
    }),
  );

/** The pencilled place of a sticker that has not been found. */
export const emptySlotArt = (side: number): Drawing =>
  drawing(side, side, (pen) => {
    const pencil = lighter(PALETTE.faded, 0.35);
    pen.line(box(0, 0, side - 10, side - 10, 12), { line: 2.2, ink: pencil, dash: [7, 7] });
    pen.write('?', side * 0.5, pencil);
  });

/** A picture as a pale shadow of itself. */
export const paleArt = (art: Drawing, alpha = 0.3): Drawing =>
  altered(art, (context) => (context.globalAlpha = alpha));

export const priceTagArt = (width: number, height: number, colour: Colour): Drawing =>
  drawing(width, height, (pen) => {
    const [x, y] = [width / 2 - 3, height / 2 - 3];
    pen.shape(`M${-x} 0 L${14 - x} ${-y} H${x} V${y} H${14 - x} Z`, PALETTE[colour], { line: 2.4 });
  });

export const REROLL_ICON = icon((pen) =>
  pen.at({ turn: 10 }, () => {
    pen.shape(box(0, 0, 34, 34, 7), PALETTE.white, { shade: 4, line: 2.6 });
    for (const [x, y] of [
      [-8, -8],
      [8, -8],
      [0, 0],
      [-8, 8],
      [8, 8],
    ] as const)
      pen.fill(oval(x, y, 3));
  }),
);
