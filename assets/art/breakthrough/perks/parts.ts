// What the perks' pictures share. Each picture fills a square of 32, like a drop's sign.
import type { Sign } from '../../bricks/signs.ts';
import { PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { oval, star } from '../../shapes.ts';

export type Pictures = Readonly<Record<string, Sign>>;

const { hopper, ink, white, yellow } = PALETTE;

export const THIN = { line: 1.5 };
export const FINE = { line: 1.1 };
export const SHADED = { line: 1.5, shade: 2.5 };

/** The hopper's head, with its tip at `y`. */
export function head(pen: Pen, y: number, scale = 1): void {
  pen.at({ y, scale }, () => {
    pen.shape('M0 0 C3 4 9 7 9 12 C9 19 -9 19 -9 12 C-9 7 -2 4 0 0 Z', hopper, THIN);
    pen.mirrored(() => {
      pen.fill(oval(3.2, 11, 2.7), white);
      pen.fill(oval(3.2, 10, 1.2));
    });
  });
}

export const flood = (pen: Pen, y: number): void =>
  pen.shape(`M-14 ${y} q3.5 -5 7 0 t7 0 t7 0 t7 0 V14 H-14 Z`, ink, THIN);

export const paintStar = (pen: Pen, x: number, y: number, radius: number, colour: string = yellow): void =>
  pen.at({ x, y, turn: x * 2 }, () => pen.shape(star(radius), colour, FINE));

export const sparkle = (pen: Pen, x: number, y: number, radius: number, colour: string = white): void =>
  pen.at({ x, y }, () => pen.shape(star(radius, 4, 0.38), colour, { line: 0.9 }));

/** A coloured stroke inside an ink outline. */
export function wire(pen: Pen, data: string, colour: string, line = 1.6): void {
  pen.line(data, { line: line + 2.2 });
  pen.line(data, { line, ink: colour });
}
