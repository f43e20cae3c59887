// What perks put on the page. Those that have a direction point right.
import type { Art } from '../../../../src/engine/render/drawing.ts';
import { lighter, PALETTE, STEEL } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { box, oval, star } from '../../shapes.ts';

const { blue, brown, green, orange, pink, violet, white, yellow } = PALETTE;
const MEDIUM = { line: 2 };

export const PROP_ART = {
  /** It leaves the middle of a brick clear for the number. */
  'prop-stain': drawing(58, 52, (pen) => {
    pen.shape(
      `M-24 -15 H24 V4 Q20 10 17 2 Q16 -8 8 -10 Q-4 -7 -10 -9 Q-15 -6 -13 6 Q-13 14 -16 15 Q-13 23 -18 23
      Q-23 23 -20 14 L-24 12 Z`,
      violet,
      { line: 1.3 },
    );
    pen.shine('M-20 -2 V-10 H-15', 2);
  }),
  'prop-staple': drawing(30, 18, (pen) => {
    pen.line('M-10 4 V-3 H10 V4', { line: 6 });
    pen.line('M-10 4 V-3 H10 V4', { line: 2.6, ink: white });
  }),
  'prop-highlight': drawing(76, 56, (pen) => {
    pen.line(box(0, 0, 60, 40, 8), { line: 10 });
    pen.line(box(0, 0, 60, 40, 8), { line: 6, ink: pink });
  }),
  'prop-shelf': drawing(136, 28, (pen) => {
    pen.shape(box(0, 0, 124, 16, 2), lighter(brown, 0.35), { ...MEDIUM, shade: 3, shadow: true });
    for (let tick = -5; tick <= 5; tick++) pen.line(`M${tick * 10} -8 v${tick % 2 ? 5 : 9}`, { line: 1.3 });
  }),
  /** White, to be tinted. */
  'prop-planet': drawing(44, 28, (pen) => {
    pen.shape(oval(0, 0, 10), white, { ...MEDIUM, shade: 3 });
    pen.line('M-11 -4 C-34 7 34 7 11 -4', MEDIUM);
  }),
  'prop-shooting-star': drawing(76, 32, (pen) => {
    pen.fill('M0 -9 L-36 -5 L-20 0 L-32 6 L0 9 Z', orange);
    pen.shape(star(13), yellow, MEDIUM);
  }),
  'prop-rocket': drawing(60, 26, (pen) => {
    pen.fill('M-10 -5 L-28 -3 L-21 0 L-27 4 L-10 5 Z', orange);
    pen.shape('M-6 0 L-14 -10 H-4 L2 0 L-4 10 H-14 Z', yellow, { line: 1.5 });
    pen.shape(box(0, 0, 20, 11, 2), green, MEDIUM);
    pen.shape('M9 -8 L21 0 L9 8 Z', yellow, MEDIUM);
  }),
  /** The crest of a shock. */
  'prop-shock': drawing(64, 60, (pen) =>
    pen.shape('M-28 26 Q-10 20 -2 -4 C4 -24 26 -28 27 -10 Q16 -14 15 -2 Q15 14 27 26 Z', lighter(blue, 0.3), {
      ...MEDIUM,
      shade: 4,
    }),
  ),
  'prop-boomerang': drawing(48, 48, (pen) => {
    pen.shape(
      'M-19 13 Q-12 -17 0 -18 Q12 -17 19 13 Q13 19 9 11 Q4 -4 0 -4 Q-4 -4 -9 11 Q-13 19 -19 13 Z',
      lighter(brown, 0.3),
      {
        ...MEDIUM,
        shade: 3,
      },
    );
    pen.mirrored(() => pen.line('M8.5 3 L14 0', { line: 2.6, ink: green }));
  }),
  'prop-drill': drawing(60, 34, (pen) => {
    pen.shape(box(-18, 0, 14, 16, 3), yellow, MEDIUM);
    pen.shape('M-12 -13 L26 0 L-12 13 Z', lighter(STEEL, 0.5), { ...MEDIUM, shade: 3 });
    pen.line('M-8 11 L-1 -9 M2 8 L8 -6 M12 4.5 L16 -3', { line: 1.6 });
  }),
  /** Under a ball, which is its middle. */
  'prop-mace': drawing(44, 44, (pen) => {
    for (let turn = 0; turn < 360; turn += 90)
      pen.at({ turn }, () => pen.shape(box(0, -15, 10, 9, 2), STEEL, { line: 1.6 }));
  }),
  /** Pink, since red is kept for what hurts. */
  'prop-heart': drawing(36, 34, (pen) =>
    pen.shape('M0 13 C-24 -2 -10 -21 0 -7 C10 -21 24 -2 0 13 Z', pink, { ...MEDIUM, shade: 3 }),
  ),
  /** One twist of a rope. */
  'prop-twist': drawing(22, 16, (pen) =>
    pen.at({ turn: -28 }, () => pen.shape(oval(0, 0, 8.5, 3.6), lighter(brown, 0.35), { line: 1.4 })),
  ),
  'prop-tick': drawing(30, 28, (pen) => {
    pen.line('M-9 1 L-3 8 L10 -8', { line: 7.5 });
    pen.line('M-9 1 L-3 8 L10 -8', { line: 4, ink: green });
  }),
  /** Under a ball. */
  'prop-blade': drawing(44, 44, (pen) => pen.shape(star(19, 8, 0.62), lighter(STEEL, 0.5), { line: 1.6 })),
} satisfies Art;
