import { lighter, PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { grid, margin, tile, type Paper } from '../paper.ts';

const { orange, red, white, yellow } = PALETTE;
const CHECK = `${red}1a`;

function daisy(pen: Pen): void {
  for (let turn = 0; turn < 360; turn += 45)
    pen.at({ turn }, () => pen.shape(oval(0, -11, 4.5, 8), white, { line: 1.1, ink: lighter(red, 0.55) }));
  pen.fill(oval(0, 0, 5.5), lighter(yellow, 0.25));
}

export const PICNIC: Paper = {
  colour: lighter(orange, 0.95),
  tile: tile((pen) => {
    grid(pen, 3, 1, () => pen.block(22, 0, 45, 360, CHECK));
    grid(pen, 1, 4, () => pen.block(0, 22, 270, 45, CHECK));
    pen.at({ x: 135, y: 135 }, () => daisy(pen));
    pen.at({ x: 225, y: 315, scale: 0.75 }, () => daisy(pen));
  }),
  margin: margin((pen) => {
    grid(pen, 1, 12, () => pen.shape(oval(18, 15, 17, 15), white, { line: 1.6, ink: lighter(red, 0.4) }));
    pen.block(-2, 0, 22, 360, white);
    grid(pen, 1, 12, () =>
      pen.fill(`${oval(23, 15, 3.4)} ${oval(10, 0, 2)} ${oval(10, 15, 2)}`, lighter(red, 0.55)),
    );
  }),
};
