// Stars, the hopper's gauges, the dive, warnings, and the marks of a finale.
import { coarse } from '../detail.ts';
import { darker, lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing } from '../pen.ts';
import { box, oval, star } from '../shapes.ts';

const { hopper, ink, orange, red, white, yellow } = PALETTE;
const DROP = 'M0 -8 C3 -3 6 -1 6 2.5 A6 6 0 0 1 -6 2.5 C-6 -1 -3 -3 0 -8 Z';

export const STAKE_ART = {
  'big-star': drawing(50, 50, (pen) => {
    pen.line(star(20, 5, 0.54), { line: 7, ink: white });
    pen.shape(star(20, 5, 0.54), yellow, { line: 2.6, ink: darker(orange, 0.45) });
    pen.shine('M-9 -3 L-4 -4 L-1 -11', 2.6);
  }),
  /** For show, where a star would be taken for one to catch. White, to be tinted. */
  glint: drawing(26, 26, (pen) => pen.shape(star(11, 4, 0.28), white, { line: 1.2 })),
  shot: drawing(20, 24, (pen) => {
    pen.line(DROP, { line: 5.5, ink: white });
    pen.shape(DROP, hopper, { line: 1.8 });
    pen.fill(oval(-2, 1.5, 1.5), white);
  }),
  'shot-spent': drawing(20, 24, (pen) => pen.shape(DROP, `${white}b0`, { line: 1.4, ink: PALETTE.faded })),
  /** One part of the ring round a hopper. White, to be tinted. */
  'meter-bit': drawing(38, 18, (pen) =>
    pen.shape('M-16 -4 Q0 -9 16 -4 L14 6 Q0 2 -14 6 Z', white, { line: 2 }),
  ),
  /** Wraps a diving hopper. White, to be tinted. */
  'dive-cone': coarse(
    drawing(92, 116, (pen) => {
      pen.shape(
        'M-40 -30 L-30 -12 L-27 -52 L-14 -22 L0 -54 L14 -22 L27 -52 L30 -12 L40 -30 C44 20 22 44 0 53 C-22 44 -44 20 -40 -30 Z',
        `${white}a0`,
        { line: 2.4, ink: white },
      );
      pen.shine('M-30 8 Q-22 34 0 45 Q22 34 30 8');
    }),
  ),
  /** Its head is 50 px above its centre. */
  'comet-fire': drawing(124, 220, (pen) => {
    const fire = (reach: number, length: number): string =>
      `M${-reach} -50 A${reach} ${reach} 0 0 1 ${reach} -50 Q${reach} 0 ${reach * 0.8} ${length * 0.45} L${reach * 0.5} ${length * 0.1}
       Q${reach * 0.4} ${length * 0.6} 0 ${length} Q${-reach * 0.3} ${length * 0.6} ${-reach * 0.45} ${length * 0.2}
       L${-reach * 0.75} ${length * 0.62} Q${-reach} 0 ${-reach} -50 Z`;
    pen.shape(fire(56, 104), orange, { line: 2.6 });
    pen.fill(fire(48, 72), yellow);
    pen.fill(fire(39, 40), lighter(yellow, 0.75));
  }),
  /** Its nib is at its lower left corner. */
  'fountain-pen': drawing(130, 130, (pen) =>
    pen.at({ turn: 45 }, () => {
      pen.shape('M0 82 L-12 54 Q-13 44 -8 38 H8 Q13 44 12 54 Z', yellow, { shade: 4, line: 2.4 });
      pen.line('M0 80 V56', { line: 1.6 });
      pen.fill(oval(0, 54, 2.6));
      pen.shape(box(0, 28, 22, 22, 3), ink);
      pen.shape(box(0, -26, 27, 92, 12), hopper, { shade: 7 });
      pen.shape(box(0, 12, 28, 8, 1), STEEL, { line: 2 });
      pen.shine('M-7 -58 V-6');
    }),
  ),
  'danger-dash': drawing(24, 12, (pen) => {
    pen.line('M-6 0 H6', { line: 8.5, ink: white });
    pen.line('M-6 0 H6', { line: 4.5, ink: red });
  }),
  /** Marks where an attack will land. */
  target: drawing(64, 64, (pen) => pen.line(oval(0, 0, 28), { line: 3.4, ink: red, dash: [9, 8.6] })),
  /** Over a monster that winds up. */
  alarm: drawing(58, 58, (pen) => {
    pen.line(star(24, 9, 0.74), { line: 7, ink: white });
    pen.shape(star(24, 9, 0.74), red, { line: 2.4 });
    pen.fill(`M-4.5 -14 H4.5 L2.4 4 H-2.4 Z ${oval(0, 11, 3.6)}`, white);
  }),
  ribbon: drawing(470, 76, (pen) => {
    pen.mirrored(() => pen.shape('M190 -14 H230 L214 8 L230 31 H176 Z', darker(red, 0.25)));
    pen.shape('M-200 -30 Q0 -36 200 -30 V22 Q0 16 -200 22 Z', red, { shadow: true, shade: 5 });
  }),
  flag: drawing(36, 48, (pen) => {
    pen.line('M-12 19 V-18', { line: 7, ink: white });
    pen.line('M-12 19 V-18');
    pen.shape('M-12 -18 H14 V1 H-12 Z', white, {
      line: 2,
      markings: () => pen.fill('M-12 -18 h9 v9 h-9 Z M-3 -9 h8 v10 h-8 Z M5 -18 h9 v9 h-9 Z'),
    });
  }),
};
