import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { around, blob, cross, oval, scatter, star } from '../../shapes.ts';
import { margin, tile, type Paper } from '../paper.ts';

const { brown, green, red, yellow } = PALETTE;
const SHEET = lighter(mix(brown, yellow, 0.25), 0.62);
const SEPIA = { line: 1.8, ink: mix(SHEET, darker(brown, 0.3), 0.45) };

function island(pen: Pen): void {
  const coast = (size: number) =>
    blob(around(13, 62 * size, 44 * size, (index) => 0.65 + 0.55 * scatter(index + 3)));
  pen.line(coast(1.2), { ...SEPIA, line: 1.1, dash: [2, 6] });
  pen.shape(coast(1), mix(SHEET, green, 0.2), SEPIA);
  pen.line('M-34 8 l12 -20 l12 20 M-15 -2 l9 -16 l15 26', SEPIA);
  pen.line(cross(26, 6, 7), { line: 4, ink: mix(SHEET, red, 0.55) });
}

function compass(pen: Pen): void {
  pen.line(oval(0, 0, 21), SEPIA);
  pen.at({ turn: 45 }, () => pen.shape(star(24, 4, 0.3), SHEET, SEPIA));
  pen.shape(star(35, 4, 0.22), lighter(SHEET, 0.5), SEPIA);
}

export const TREASURE: Paper = {
  colour: SHEET,
  tile: tile((pen) => {
    pen.at({ x: 170, y: 84 }, () => island(pen));
    pen.at({ x: 96, y: 262 }, () => compass(pen));
    pen.line('M196 104 C200 190 130 160 160 220 S270 230 270 300 S330 400 380 420', {
      line: 2.4,
      ink: mix(SHEET, red, 0.35),
      dash: [7, 10],
    });
    pen.line(
      'M40 150 q7 8 14 0 q7 8 14 0 q7 8 14 0 M180 320 q7 8 14 0 q7 8 14 0 M226 186 q7 8 14 0 q7 8 14 0',
      SEPIA,
    );
  }),
  margin: margin((pen) => {
    for (const [reach, alpha] of [
      [30, 0.15],
      [20, 0.3],
      [9, 0.8],
    ] as const) {
      const edge = Array.from(
        { length: 19 },
        (_, index) => `${reach * (0.6 + scatter((index % 18) + reach))} ${index * 20}`,
      );
      pen.at({ alpha }, () => pen.fill(`M-4 0 L${edge.join(' L')} L-4 360 Z`, darker(brown, 0.35)));
    }
  }),
};
