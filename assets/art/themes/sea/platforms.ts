import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval, star } from '../../shapes.ts';

const FINE = { line: 2.3 };
const SAND = lighter(PALETTE.orange, 0.55);
const BONE = lighter(PALETTE.brown, 0.75);

/** A sandy shelf with coral growing under it. */
const coral = drawing(134, 88, (pen) => {
  const branches = `M-40 4 Q-40 16 -50 21 M-41 12 Q-32 16 -32 25 M-6 4 Q-8 22 -2 36 M-6 16 Q-18 20 -17 31
    M-6 14 Q10 14 12 28 M10 20 L21 22 M38 4 Q36 14 42 23`;
  pen.line(branches, { line: 10 });
  pen.line(branches, { line: 5.4, ink: PALETTE.pink });
  pen.shape(
    'M-50 -14 H50 C64 -14 63 7 48 7 Q40 12 30 8 Q20 13 10 9 Q0 13 -10 9 Q-20 13 -30 8 Q-40 12 -48 7 C-63 7 -64 -14 -50 -14 Z',
    SAND,
    { shade: 5 },
  );
  for (const [x, y] of [
    [-44, 0],
    [-30, 2],
    [-14, 1],
    [4, -5],
    [12, 1],
  ] as const)
    pen.fill(oval(x, y, 1.5), PALETTE.brown);
  pen.at({ x: 36, y: -3, turn: 16 }, () => pen.shape(star(9, 5, 0.42), PALETTE.violet, { line: 1.6 }));
  pen.shine('M-46 -7.5 H-10');
});

/** It swims to the right. `stroke` is the sweep of its flippers, in degrees. */
const turtle = (stroke: number) =>
  drawing(156, 84, (pen) => {
    const skin = lighter(PALETTE.green, 0.35);
    pen.shape('M42 -2 C52 -20 76 -14 72 0 Q66 12 42 10 Z', skin, FINE);
    pen.fill(oval(62, -5, 2.6));
    pen.line('M62 3 Q67 4 71 1', { line: 1.6 });
    for (const [x, scale] of [
      [-36, 0.7],
      [26, 1],
    ] as const)
      pen.at({ x, y: 10, scale, turn: stroke }, () =>
        pen.shape('M9 0 Q4 24 -24 22 Q-10 12 -9 0 Z', skin, FINE),
      );
    pen.shape('M-58 10 Q-56 -15 -34 -15 H28 Q50 -15 52 10 Q0 18 -58 10 Z', darker(PALETTE.green, 0.25), {
      shadow: true,
      shade: 5,
      markings() {
        pen.line('M-60 9 Q0 16 54 9', { line: 8, ink: PALETTE.yellow });
        pen.line(
          'M-38 -15 L-30 -4 L-38 6 M-30 -4 H-12 L-4 -15 M-12 -4 L-5 8 M-4 -15 L6 -4 H24 L32 -15 M6 -4 L-1 8 M24 -4 L32 6',
          { line: 1.6 },
        );
      },
    });
  });

/** Dashed, as all that bears only once is. */
const shell = drawing(134, 72, (pen) => {
  pen.shape('M-14 18 L-19 28 H19 L14 18 Z', lighter(PALETTE.violet, 0.4), FINE);
  pen.shape(
    'M-59 -10 Q-48 -18 -36 -12 Q-24 -18 -12 -12 Q0 -18 12 -12 Q24 -18 36 -12 Q48 -18 59 -10 Q44 20 0 22 Q-44 20 -59 -10 Z',
    lighter(PALETTE.violet, 0.78),
    {
      shadow: true,
      dash: [9, 6],
      markings: () =>
        pen.mirrored(() => pen.line('M12 -12 L4 21 M36 -12 L14 20', { line: 2, ink: PALETTE.violet })),
    },
  );
});

function paintSkull(pen: Pen): void {
  pen.line('M0 0 H27 M12 -12 Q18 0 12 12 M22 -12 Q28 0 22 12', { line: 7 });
  pen.line('M0 0 H27 M12 -12 Q18 0 12 12 M22 -12 Q28 0 22 12', { line: 3, ink: BONE });
  pen.shape('M2 -15 Q-18 -15 -30 0 L-18 3 L-26 8 Q-12 16 2 15 Q8 0 2 -15 Z', BONE, FINE);
  pen.line('M-13 -8 l6 6 m0 -6 l-6 6', { line: 1.8 });
}

function paintTail(pen: Pen): void {
  const bones = 'M-25 0 H14 M-20 -11 Q-14 0 -20 11 M-9 -9 Q-4 0 -9 9 M2 -6 Q6 0 2 6';
  pen.line(bones, { line: 7 });
  pen.line(bones, { line: 3, ink: BONE });
  pen.shape('M12 0 L29 -14 L24 0 L29 14 Z', BONE, FINE);
}

const bubble = drawing(128, 128, (pen) => {
  pen.shape(oval(0, 0, 58), `${PALETTE.white}70`, {
    line: 2.6,
    markings() {
      pen.line('M-14 50 A52 52 0 0 0 50 14', { line: 7, ink: `${PALETTE.pink}b0` });
      pen.line('M52 2 A52 52 0 0 0 44 -28', { line: 7, ink: `${PALETTE.yellow}b0` });
    },
  });
  pen.line('M-45 -12 A47 47 0 0 1 -20 -42 M-8 -46 h4', { line: 6, ink: PALETTE.white });
});

export const SEA_PLATFORMS = {
  coral,
  'turtle-0': turtle(-14),
  'turtle-1': turtle(22),
  shell,
  fishbone: drawing(136, 48, (pen) => {
    pen.at({ x: -32, turn: 5 }, () => paintSkull(pen));
    pen.at({ x: 33, turn: -6 }, () => paintTail(pen));
  }),
  'fishbone-left': drawing(68, 40, paintSkull),
  'fishbone-right': drawing(68, 40, paintTail),
  'air-bubble': bubble,
};
