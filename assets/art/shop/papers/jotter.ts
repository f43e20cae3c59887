import { lighter, mix, PALETTE } from '../../palette.ts';
import { cross, oval } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { blue, faded, ink, red, white, yellow } = PALETTE;
const SHEET = lighter(yellow, 0.72);
const PENCIL = { line: 1.8, ink: mix(SHEET, faded, 0.35) };

export const JOTTER: Paper = {
  colour: SHEET,
  tile: tile((pen) => {
    grid(pen, 1, 9, () => pen.block(0, 19, 270, 1.6, mix(SHEET, blue, 0.5)));
    pen.at({ x: 190, y: 98, turn: 8 }, () =>
      pen.line(
        `M-9 -27 V27 M9 -27 V27 M-27 -9 H27 M-27 9 H27 ${cross(-19, -19, 5)} ${cross(0, 0, 5)} ${oval(19, 19, 6)} ${oval(19, -19, 6)}`,
        PENCIL,
      ),
    );
    pen.at({ x: 110, y: 280 }, () =>
      pen.line('M0 -14 v28 m9 -28 v28 m9 -28 v28 m9 -28 v28 M-6 9 L34 -9', PENCIL),
    );
  }),
  margin: margin((pen) => {
    for (const x of [56, 62]) pen.block(x, 0, 1.6, 360, mix(SHEET, red, 0.6));
    grid(pen, 1, 9, () => {
      pen.fill(oval(26, 20, 6.5), mix(SHEET, ink, 0.5));
      pen.line('M25 20 Q10 8 -6 17', { line: 6.5, ink: faded });
      pen.line('M25 20 Q10 8 -6 17', { line: 3, ink: white });
    });
  }),
};
