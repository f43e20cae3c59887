import { lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, cross, oval } from '../shapes.ts';

/** The body as it is drawn. Its middle stretches to any width, and its ends do not. */
export const PADDLE_BODY = { width: 112, height: 26 };

const { width, height } = PADDLE_BODY;
const CAPSULE = `M-43 -13 H43 A13 13 0 0 1 43 13 H-43 A13 13 0 0 1 -43 -13 Z`;
const ICE = lighter(PALETTE.blue, 0.6);

const layer = (draw: (pen: Pen) => void) => drawing(width + 16, height + 26, draw);

export const PADDLE_ART = {
  paddle: layer((pen) => {
    pen.shape(CAPSULE, PALETTE.hopper, { shadow: true, shade: 7 });
    pen.shine('M-49 -2 Q-48 -7 -42 -7 H-28', 3);
  }),
  'paddle-ice': layer((pen) => {
    const icicles = 'L50 16 L46 24 L41 16 H24 L20 22 L15 16 H-12 L-17 24 L-22 16 H-40 L-44 22 L-49 16';
    pen.shape(`M-60 -12 L-53 -17 H54 L60 -11 V13 ${icicles} L-60 14 Z`, `${ICE}b8`, { line: 2.2 });
    pen.shine('M-52 8 L-42 -11 M-43 8 L-38 -1 M40 9 L49 -9', 2.6);
  }),
  'paddle-glue': layer((pen) => {
    const drips =
      'Q50 -4 47 -6 C46 7 38 7 38 -4 Q33 -9 28 -6 Q24 1 20 -7 H-20 Q-24 -8 -26 -4 C-27 8 -35 8 -35 -4 Q-42 -9 -46 -3';
    pen.shape(`M-52 -8 Q-50 -17 -40 -16 H40 Q50 -17 52 -8 ${drips} Q-51 0 -52 -8 Z`, PALETTE.green, {
      line: 2,
    });
    pen.shine('M-42 -12 H-24', 2);
  }),
  'paddle-gun': drawing(22, 30, (pen) => {
    pen.shape(box(0, 2, 10, 21, 2), STEEL, { line: 2.2, shade: 3 });
    pen.shape(box(0, -9, 15, 7, 2), PALETTE.red, { line: 2.2 });
  }),
  eye: drawing(22, 24, (pen) => pen.shape(oval(0, 0, 8, 9.2), PALETTE.white, { line: 2 })),
  pupil: drawing(12, 12, (pen) => {
    pen.fill(oval(0, 0, 3.9, 4.3));
    pen.fill(oval(-1.2, -1.5, 1.2), PALETTE.white);
  }),
  'eye-happy': drawing(22, 24, (pen) => pen.line('M-6 4 Q0 -8 6 4', { ink: PALETTE.white })),
  'eye-hurt': drawing(22, 24, (pen) => pen.line(cross(0, 0, 4.5), { ink: PALETTE.white })),
};
