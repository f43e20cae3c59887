// Bricks that fight back. Each fills a cell of 54 × 34, with room on its right for its number of hits.
import { lighter, mix, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval } from '../shapes.ts';

const { blue, green, paper, red, violet, white } = PALETTE;

const BODY = { line: 2.6, shade: 5, shadow: true };

function paintScowl(pen: Pen): void {
  pen.at({ x: -8, y: -2 }, () =>
    pen.mirrored(() => {
      pen.shape(oval(6, 0, 5.2), white, { line: 1.6 });
      pen.fill(oval(5.4, 1.6, 2.4));
      pen.line('M1 -3.5 L11 -8', { line: 2.4 });
    }),
  );
}

const brick = (paint: (pen: Pen) => void) =>
  drawing(64, 64, (pen) => {
    paint(pen);
    paintScowl(pen);
  });

export const FIGHTING_BRICK_ART = {
  'brick-dripper': brick((pen) =>
    pen.shape(
      'M-19 -15 H19 Q25 -15 25 -9 V14 q-4 10 -9 0 q-4 -4 -9 0 C8 30 -7 30 -6 14 q-4 -4 -9 0 C-14 25 -26 25 -25 12 V-9 Q-25 -15 -19 -15 Z',
      lighter(red, 0.2),
      BODY,
    ),
  ),
  'brick-shooter': brick((pen) => {
    pen.shape(box(0, 16, 14, 14, 1), PALETTE.faded, { line: 2.2 });
    pen.shape(box(0, 23, 20, 7, 2), red, { line: 2.2 });
    pen.shape('M-25 -15 h12 v4 h7 v-4 h12 v4 h7 v-4 h12 V4 L15 14 H-15 L-25 4 Z', lighter(violet, 0.2), BODY);
  }),
  'brick-hatcher': brick((pen) => {
    pen.shape('M-26 0 C-26 -22 10 -19 22 -8 Q30 0 22 8 C10 19 -26 22 -26 0 Z', mix(paper, green, 0.3), BODY);
    for (const [x, y] of [
      [8, -10],
      [-14, 11],
      [2, 11],
    ] as const)
      pen.fill(oval(x, y, 3.6, 2.4), green);
    pen.line('M-22 7 l6 -2 l4 5 l5 -4 l5 4 l4 -4', { line: 1.6 });
  }),
  'brick-shielder': brick((pen) => {
    pen.shape(
      'M-25 -15 Q-12 -11 0 -18 Q12 -11 25 -15 V2 Q22 16 0 23 Q-22 16 -25 2 Z',
      lighter(blue, 0.25),
      BODY,
    );
    pen.line('M-18 7 Q-12 13 0 17 Q12 13 18 7', { line: 2.2, ink: white });
  }),
  /** Lies over a brick that a shielder guards. */
  'brick-guard': drawing(64, 44, (pen) => {
    pen.shape(box(0, 0, 54, 34, 11), `${blue}30`, { line: 4.6, ink: mix(blue, PALETTE.hopper, 0.6) });
    pen.line(box(0, 0, 54, 34, 11), { line: 1.4, ink: white });
  }),
};
