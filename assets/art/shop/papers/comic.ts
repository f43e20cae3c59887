import { lighter, mix, PALETTE, STEEL } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { around, oval, polygon, scatter } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { blue, ink, pink, white, yellow } = PALETTE;
const SHEET = lighter(yellow, 0.88);
const FRAME = { line: 2.6, ink: mix(SHEET, ink, 0.12) };

function dots(pen: Pen, top: number, colour: string): void {
  for (let row = 0; row < 12; row++) {
    const spots = Array.from({ length: 18 }, (_, column) =>
      oval(column * 15 + (row % 2) * 7.5, top + row * 14, 4.8 - row * 0.33),
    );
    pen.fill(spots.join(' '), colour);
  }
}

export const COMIC: Paper = {
  colour: SHEET,
  tile: tile((pen) => {
    pen.shape('M8 8 H262 V146 L8 186 Z', lighter(blue, 0.88), {
      ...FRAME,
      markings: () => dots(pen, 12, lighter(blue, 0.68)),
    });
    pen.shape('M8 200 L262 160 V352 H8 Z', lighter(pink, 0.88), {
      ...FRAME,
      markings: () => dots(pen, 176, lighter(pink, 0.66)),
    });
    pen.shape(
      'M130 60 C130 26 230 26 230 60 C230 80 196 88 172 85 L148 104 L154 82 Q130 76 130 60 Z',
      white,
      FRAME,
    );
    pen.fill(`${oval(162, 60, 4)} ${oval(180, 60, 4)} ${oval(198, 60, 4)}`, FRAME.ink);
    pen.at({ x: 120, y: 282 }, () =>
      pen.shape(
        polygon(around(22, 66, 46, (index) => (index % 2 ? 0.55 : 0.8 + 0.3 * scatter(index)))),
        lighter(yellow, 0.8),
        FRAME,
      ),
    );
  }),
  margin: margin((pen) => grid(pen, 1, 2, () => pen.line('M3 70 v36', { line: 4, ink: STEEL }))),
};
