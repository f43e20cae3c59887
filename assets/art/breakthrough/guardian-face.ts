// The eye that every guardian has for its weak spot, and the marks of its temper.
import { lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval } from '../shapes.ts';

const { brown, ink, red, white, yellow } = PALETTE;

const EYE = box(0, 0, 82, 46, 21);
const paintBrow = (pen: Pen): void => pen.line('M-44 -32 L0 -20 L44 -32', { line: 7 });

function paintOpenEye(pen: Pen): void {
  pen.shape(EYE, white, { line: 3.4 });
  pen.mirrored(() => pen.line('M39 2 l-8 -2 l-5 4 M31 0 l-3 -6', { line: 1.3, ink: red }));
}

function paintIris(pen: Pen, colour: string = yellow): void {
  pen.shape(oval(0, 0, 16), colour, { line: 2.4 });
  pen.fill(oval(0, 0, 6, 11), ink);
  pen.fill(oval(-5, -6, 3.5), white);
}

export function paintFace(pen: Pen): void {
  paintOpenEye(pen);
  paintIris(pen);
  paintBrow(pen);
}

export const FACE_ART = {
  'eye-open': drawing(92, 56, paintOpenEye),
  iris: drawing(38, 38, paintIris),
  'iris-red': drawing(38, 38, (pen) => paintIris(pen, red)),
  brow: drawing(104, 76, paintBrow),
  'eye-shut': drawing(92, 56, (pen) => {
    pen.shape(EYE, lighter(red, 0.55), { line: 3.4, shade: 5 });
    pen.line('M-26 -11 L-4 0 L-26 11 M26 -11 L4 0 L26 11', { line: 4.5 });
  }),
  bandage: drawing(44, 44, (pen) => {
    for (const turn of [-40, 45])
      pen.at({ turn }, () => pen.shape(box(0, 0, 42, 14, 6), lighter(brown, 0.6), { line: 2 }));
    pen.at({ turn: 45 }, () => pen.line('M-6 -6 V6 M6 -6 V6', { line: 1.3 }));
  }),
  /** The throbbing vein of a comic strip. */
  temper: drawing(44, 44, (pen) => {
    for (const style of [
      { line: 9, ink: white },
      { line: 4.5, ink: red },
    ])
      for (const turn of [10, 100, 190, 280]) pen.at({ turn }, () => pen.line('M5 -15 Q4 -4 15 -5', style));
  }),
};
