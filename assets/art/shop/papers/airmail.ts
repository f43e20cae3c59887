import { lighter, mix, PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { blue, hopper, pink, red, white } = PALETTE;
const SHEET = lighter(blue, 0.88);
const POSTMARK = { line: 1.8, ink: mix(SHEET, hopper, 0.28) };

function stamp(pen: Pen): void {
  pen.fill(box(0, 0, 56, 68, 1), white);
  pen.line(box(0, 0, 56, 68, 1), { line: 5, ink: SHEET, dash: [0.1, 8] });
  pen.fill(box(0, 0, 42, 54, 1), lighter(pink, 0.6));
  pen.fill('M-3 -19 C5 -12 14 -5 14 5 C14 21 -14 21 -14 5 C-14 -5 -3 -9 -3 -19 Z', white);
}

export const AIRMAIL: Paper = {
  colour: SHEET,
  tile: tile((pen) => {
    pen.at({ x: 205, y: 70, turn: 7 }, () => stamp(pen));
    pen.at({ x: 165, y: 98, turn: -12 }, () =>
      pen.line(
        `${oval(0, 0, 27)} ${oval(0, 0, 20)} ${[-10, 0, 10].map((y) => `M-32 ${y} q-9 -7 -18 0 t-18 0 t-18 0`).join(' ')}`,
        POSTMARK,
      ),
    );
    pen.line('M0 300 C40 320 90 310 100 280 C108 250 66 250 76 280 C86 308 130 290 156 266', {
      ...POSTMARK,
      dash: [6, 8],
    });
    pen.at({ x: 184, y: 248 }, () =>
      pen.shape('M-24 2 L26 -18 L8 20 L-3 10 L-11 17 L-11 6 Z M-11 6 L26 -18 L-3 10', white, POSTMARK),
    );
  }),
  margin: margin((pen) => {
    pen.block(-2, 0, 28, 360, white);
    grid(pen, 1, 8, (_, row) => pen.fill('M-3 18 L26 0 V28 L-3 46 Z', lighter(row % 2 ? hopper : red, 0.2)));
  }),
};
