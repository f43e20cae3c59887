import type { Art, Drawing } from '../../src/engine/render/drawing.ts';
import { PALETTE, STEEL } from './palette.ts';
import { drawing, icon, type Pen } from './pen.ts';
import { box, oval, star } from './shapes.ts';

const paintTickBox = (pen: Pen): void => pen.shape(box(-2, 2, 32, 32, 6), PALETTE.white);

export const SETTINGS_ICONS = {
  settings: icon((pen) => {
    pen.shape(star(22, 8, 0.72), STEEL, { shade: 4, line: 2.6 });
    pen.shape(oval(0, 0, 7), PALETTE.yellow, { line: 2.4 });
  }),
  language: icon((pen) => {
    pen.shape(oval(0, 0, 21), PALETTE.blue, { shade: 4, line: 2.6 });
    pen.line(`${oval(0, 0, 9.5, 21)} M-19 -8 Q0 -4 19 -8 M-19 8 Q0 4 19 8`, { line: 2 });
  }),
  unticked: icon(paintTickBox),
  ticked: icon((pen) => {
    paintTickBox(pen);
    pen.shape('M-15 1 L-8 -5 L-3 3 Q6 -12 17 -20 L22 -14 Q7 -2 -2 16 Z', PALETTE.green, { line: 2.4 });
  }),
  less: icon((pen) => pen.line('M-13 0 H13', { line: 5.5 })),
  more: icon((pen) => pen.line('M-13 0 H13 M0 -13 V13', { line: 5.5 })),
  steering: icon((pen) => {
    pen.at({ turn: 18 }, () => {
      pen.shape(box(0, 0, 23, 39, 5), PALETTE.blue, { shade: 3, line: 2.6 });
      pen.line('M-3 14 H3', { line: 2.2 });
    });
    pen.line('M-17 -14 Q-23 -4 -20 7 M17 14 Q23 4 20 -7', { line: 2.2 });
  }),
  keys: icon((pen) => {
    pen.shape(box(0, 2, 40, 38, 7), STEEL, { line: 2.6 });
    pen.shape(box(0, -2, 28, 24, 4), PALETTE.white, { line: 1.8 });
    pen.at({ y: -2 }, () => pen.write('A', 22, PALETTE.ink, 0.6));
  }),
  saves: icon((pen) => {
    pen.shape('M-20 -15 H-6 L-1 -9 H19 V16 H-20 Z', PALETTE.orange, { line: 2.6 });
    pen.shape('M-20 16 L-15 -3 H22 L19 16 Z', PALETTE.yellow, { shade: 3, line: 2.6 });
  }),
  level: icon((pen) => {
    pen.shape(box(0, 0, 43, 20, 9), PALETTE.green, { shade: 3, line: 2.6 });
    pen.shape(oval(0, -1, 6, 4.5), PALETTE.white, { line: 1.6 });
    pen.line('M-10 -9 V9 M10 -9 V9', { line: 1.6 });
  }),
} satisfies Art;

/** A row of boxes, the first `filled` of them coloured in. */
export const dialArt = (width: number, steps: number, filled: number): Drawing =>
  drawing(width, 26, (pen) => {
    const pitch = width / steps;
    for (let step = 0; step < steps; step++) {
      const cell = box((step + 0.5) * pitch - width / 2, 0, pitch - 7, 19, 4);
      pen.shape(cell, step < filled ? PALETTE.blue : PALETTE.white, { line: 2.2 });
    }
  });

/** The font has no arrows. By quarter turns from the right. */
export const arrowCap = (turns: number): Drawing =>
  icon((pen) => pen.at({ turn: 90 * turns }, () => pen.line('M-15 0 H15 M4 -11 L15 0 L4 11', { line: 4 })));
