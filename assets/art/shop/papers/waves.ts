import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { blue, brown, green, pink } = PALETTE;
const SHEET = lighter(mix(blue, green, 0.35), 0.86);
const CREST = mix(SHEET, blue, 0.3);
const FAN = 'M-45 30 Q-34 0 0 0 Q34 0 45 30';

function blossom(pen: Pen): void {
  for (let turn = 0; turn < 360; turn += 72)
    pen.at({ turn }, () =>
      pen.shape('M0 0 C-12 -8 -8 -18 -3 -19 L0 -15 L3 -19 C8 -18 12 -8 0 0 Z', lighter(pink, 0.5), {
        line: 1.2,
        ink: pink,
      }),
    );
  pen.fill(oval(0, 0, 3), darker(pink, 0.15));
}

export const WAVES: Paper = {
  colour: SHEET,
  tile: tile((pen) =>
    grid(pen, 3, 12, (_, row) => {
      for (const scale of [1, 0.72, 0.44])
        pen.at({ x: (row % 2) * 45, y: 36 * (1 - scale), scale }, () =>
          pen.line(FAN, { line: 1.5 / scale, ink: CREST }),
        );
    }),
  ),
  margin: margin((pen) => {
    pen.line('M8 0 Q26 60 12 120 T14 240 T8 360 M16 50 L40 74 M8 170 L34 150 M20 280 L44 268', {
      line: 4,
      ink: lighter(brown, 0.15),
    });
    for (const [x, y, scale] of [
      [42, 78, 1],
      [14, 20, 0.7],
      [36, 148, 0.8],
      [14, 214, 1],
      [46, 266, 0.7],
      [20, 322, 0.85],
    ])
      pen.at({ x, y, scale, turn: y }, () => blossom(pen));
  }),
};
