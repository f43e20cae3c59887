// Heat and the finale.
import type { Art } from '../../../src/engine/render/drawing.ts';
import { darker, lighter, PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { box, oval } from '../shapes.ts';

const { blue, brown, orange, red, white, yellow } = PALETTE;

/** From the thermometer's middle, with y up: its bulb, and the two ends of its scale. */
export const THERMOMETER = { bulb: -54, bottom: -38, top: 58, steps: 4 };

/** It streams to the left of a ball in its middle. */
const flame = (outer: string, inner: string) =>
  drawing(116, 44, (pen) => {
    pen.shape(
      'M14 0 C14 -13 0 -17 -12 -14 Q-20 -12 -34 -17 Q-30 -10 -26 -8 Q-40 -8 -54 1 Q-40 2 -30 7 Q-33 12 -39 15 Q-24 13 -12 15 C0 17 14 13 14 0 Z',
      outer,
      { line: 1.8, ink: darker(outer, 0.3) },
    );
    pen.fill(
      'M11 0 C11 -11 -2 -12 -10 -9 L-20 -9 L-17 -4 L-34 0 L-19 4 L-22 9 L-10 9 C-2 12 11 11 11 0 Z',
      inner,
    );
  });

export const PACE_ART = {
  flame: flame(orange, yellow),
  'flame-red': flame(red, yellow),
  'flame-blue': flame(blue, lighter(blue, 0.85)),
  thermometer: drawing(44, 146, (pen) => {
    const { bottom, top, steps } = THERMOMETER;
    pen.shape('M-8 42 V-60 A8 8 0 0 1 8 -60 V42 A14.4 14.4 0 1 1 -8 42 Z', white, { line: 2.4 });
    for (let step = 1; step <= steps; step++)
      pen.line(`M9 ${-bottom - ((top - bottom) * step) / steps} h7`, { line: 2 });
  }),
  /** It points right. */
  firework: drawing(52, 24, (pen) => {
    pen.line('M-8 3 H-23', { line: 2, ink: darker(brown, 0.3) });
    pen.shape(box(1, 0, 20, 12, 2), white, { line: 2 });
    pen.line('M-4 4.5 L-1 -4.5 M3 4.5 L6 -4.5', { line: 3, ink: red });
    pen.shape('M10 -9 L23 0 L10 9 Z', red, { line: 2 });
  }),
  /** Marks a brick that the finale has still to take. */
  crosshair: drawing(48, 48, (pen) => {
    const sight = `${oval(0, 0, 14)} M0 -20 V-9 M0 20 V9 M-20 0 H-9 M20 0 H9`;
    pen.line(sight, { line: 6, ink: white });
    pen.line(sight, { line: 3, ink: red });
  }),
} satisfies Art;
