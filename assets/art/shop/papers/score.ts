import { lighter, mix, PALETTE } from '../../palette.ts';
import { oval } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { violet } = PALETTE;
const SHEET = lighter(violet, 0.9);
const PRINT = mix(SHEET, violet, 0.42);
const TUNE = [4, 3, 1, 2, 0, 1.5, 3, 2.5, 1, 3.5, 2, 0.5];
const CLEF =
  'M-6 58 Q4 68 5 52 L-3 -6 Q0 -24 7 -14 C12 2 -16 14 -14 32 C-12 48 16 48 15 33 C14 20 -4 22 -2 34';

export const SCORE: Paper = {
  colour: SHEET,
  tile: tile((pen) =>
    grid(pen, 1, 3, (_, stave) => {
      for (let line = 0; line < 5; line++) pen.block(0, 36 + line * 11, 270, 1.3, PRINT);
      pen.block(268, 36, 2, 45, PRINT);
      TUNE.slice(4 * stave, 4 * stave + 4).forEach((pitch, beat) =>
        pen.at({ x: 88 + beat * 48, y: 36 + pitch * 11 }, () => {
          pen.at({ turn: -20 }, () => pen.fill(oval(0, 0, 7.5, 5.5), PRINT));
          const stem = pitch < 2 ? 'M-6 2 v32' : `M6 -2 v-32 ${beat % 2 ? 'q2 10 11 14' : ''}`;
          pen.line(stem, { line: 1.9, ink: PRINT });
        }),
      );
    }),
  ),
  margin: margin((pen) =>
    grid(pen, 1, 3, () =>
      pen.at({ x: 32, y: 36 }, () => pen.line(CLEF, { line: 3.2, ink: mix(SHEET, violet, 0.8) })),
    ),
  ),
};
