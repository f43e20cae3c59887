import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';

const { blue, brown, red, violet, white } = PALETTE;
const ICE = '#8fe6f2';

function paintSnowCap(pen: Pen): void {
  const cap = `M-52 -16 Q-20 -20 4 -16 Q30 -20 52 -15 C66 -12 62 4 52 0 Q44 -5 36 -1 Q28 8 20 -1 Q8 -6 -4 -2
    Q-14 4 -22 -2 Q-32 -5 -38 2 Q-46 7 -50 0 C-64 4 -66 -13 -52 -16 Z`;
  pen.shape(cap, white, { line: 2.6 });
  pen.line('M-40 -8 q6 -3 12 -2 M26 -9 h10', { line: 1.6, ink: lighter(blue, 0.3) });
}

const log = drawing(134, 48, (pen) => {
  pen.shape(box(0, 3, 116, 26, 11), darker(brown, 0.15), { shadow: true, shade: 6 });
  pen.line('M-44 9 H-22 M-8 7 H16 M4 12 H28', { line: 1.3 });
  pen.shape(oval(48, 4, 10, 12), lighter(brown, 0.5), { line: 2.2 });
  pen.line(oval(48, 5, 4, 5), { line: 1.2 });
  paintSnowCap(pen);
});

const slab = drawing(152, 44, (pen) => {
  pen.shape('M-64 -14 H66 L70 -5 L60 13 L22 16 L8 12 L-30 16 L-62 12 L-70 -4 Z', ICE, {
    shadow: true,
    markings() {
      pen.fill('M-72 -4 H72 V20 H-72 Z', '#4fc0e6');
      pen.fill(
        'M-40 -16 h16 l-18 34 h-16 Z M-18 -16 h6 l-18 34 h-6 Z M40 -16 h9 l-18 34 h-9 Z',
        `${white}c0`,
      );
      pen.line('M-70 -4 H70 M8 12 l4 -8 l-5 -8', { line: 1.3, ink: darker(blue, 0.35) });
    },
  });
});

const eave = drawing(134, 48, (pen) => {
  for (const x of [-44, -26, 28, 45]) pen.shape(`M${x - 4} 12 l4 10 l4 -10 Z`, ICE, { line: 1.4 });
  const tiles = 'q-10 9 -20 0 '.repeat(6);
  pen.shape(`M-54 -10 H54 L60 11 ${tiles} Z`, violet, { shadow: true, shade: 4 });
  pen.line('M-40 11 l2 -10 M-20 11 l1 -10 M0 11 V1 M20 11 l-1 -10 M40 11 l-2 -10', { line: 1.5 });
  paintSnowCap(pen);
});

const powder = drawing(132, 46, (pen) => {
  const heap =
    'M-56 -6 Q-50 -18 -32 -13 Q-14 -19 2 -13 Q22 -19 36 -13 Q54 -17 58 -3 Q62 14 40 13 Q0 19 -40 13 Q-64 14 -56 -6 Z';
  pen.shape(heap, white, { dash: [11, 6], line: 3.4, shadow: true });
  for (const x of [-32, 0, 32])
    pen.line(`M${x - 6} 0 h12 M${x - 3} -5 l6 10 M${x + 3} -5 l-6 10`, {
      line: 2.6,
      ink: darker(blue, 0.25),
    });
});

const icicle = (rim?: string) =>
  drawing(44, 76, (pen) => {
    const outline = 'M-13 -31 H13 L9 -12 L6 -9 L0 31 L-6 -2 L-9 -6 Z';
    if (rim) pen.line(outline, { line: 9, ink: rim });
    pen.shape(outline, ICE, { line: 2.4, markings: () => pen.fill('M2 -32 H14 L0 32 Z', '#4fc0e6') });
    pen.shine('M-6 -25 L-3 -6', 2.6);
  });

export const SNOW_PLATFORMS = {
  log,
  slab,
  eave,
  powder,
  icicle: icicle(),
  'icicle-loose': icicle(red),
};
