import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';

const { brown, green, orange, paper, red, white, yellow } = PALETTE;

function paintDaisy(pen: Pen, x: number, y: number): void {
  pen.at({ x, y }, () => {
    for (let petal = 0; petal < 6; petal++)
      pen.at({ turn: petal * 60 }, () => pen.shape(oval(0, -5, 2.8, 3.6), white, { line: 1.1 }));
    pen.shape(oval(0, 0, 2.8), yellow, { line: 1.1 });
  });
}

const turf = drawing(132, 60, (pen) => {
  pen.line('M-22 17 q-4 5 0 10 M26 16 q5 4 2 9', { line: 1.5 });
  pen.shape('M-57 -6 H57 Q56 14 38 15 Q22 22 4 18 Q-20 23 -36 15 Q-55 14 -57 -6 Z', darker(brown, 0.12), {
    shadow: true,
    shade: 6,
    markings: () => pen.fill(`${oval(-30, 9, 3.5, 2.4)} ${oval(6, 11, 2.6, 2)} ${oval(33, 8, 3, 2)}`, paper),
  });
  const grass = `M-52 -14 l-3 -7 l8 6 l3 -8 l4 8 H44 l5 -7 l2 8 Q63 -12 59 2 l-9 -3 l-7 6 l-9 -6 l-9 6 l-9 -6 l-9 6
    l-9 -6 l-9 6 l-9 -6 l-9 6 l-9 -6 l-9 6 l-6 -5 l-6 2 Q-63 -11 -52 -14 Z`;
  pen.shape(grass, green, { line: 2.6 });
  pen.shine('M-36 -9 H2', 3);
  paintDaisy(pen, 29, -12);
});

/** The ladybird sits where the leaf is in balance. */
const leaf = drawing(168, 54, (pen) => {
  const colour = mix(orange, red, 0.2);
  pen.line('M-68 -6 Q-77 -6 -80 4', { line: 4 });
  pen.shape('M-72 -7 C-50 -19 40 -14 78 -17 C58 26 -48 30 -72 -7 Z', colour, {
    shadow: true,
    shade: 5,
    markings() {
      pen.fill('M-29 -20 H29 Q33 4 25 26 H-25 Q-33 4 -29 -20 Z', lighter(yellow, 0.5));
      const vein = { line: 1.5, ink: darker(colour, 0.5) };
      pen.line('M-72 -7 Q0 10 74 -14', { ...vein, line: 2.2 });
      for (const x of [-54, -36, 22, 40]) pen.line(`M${x + 13} -12 L${x} -2 L${x + 11} 12`, vein);
    },
  });
  pen.fill(oval(-10, 1, 5));
  pen.shape(oval(1, 1, 10, 8.5), red, { line: 2 });
  pen.line('M-8 1 H11', { line: 1.2 });
  pen.fill(`${oval(-2, -3, 1.8)} ${oval(5, -2.5, 1.6)} ${oval(-2, 5, 1.6)} ${oval(5, 4.5, 1.8)}`);
});

/** How far the middle of the mushroom's picture is below the platform's. */
export const MUSHROOM_DROP = 12;

/** It leans to the right. */
const mushroom = drawing(126, 84, (pen) => {
  pen.shape('M-14 -4 Q-14 18 -32 30 Q-20 42 0 35 Q14 20 14 0 Z', paper, { shade: 6, line: 2.6 });
  pen.fill(`${oval(-5, 18, 2, 2.8)} ${oval(5, 19, 2, 2.8)}`);
  pen.line('M-6 26 q4 4 8 1', { line: 1.6 });
  pen.at({ y: -12, turn: 9 }, () => {
    pen.shape('M-55 10 C-56 -26 56 -26 55 10 Q0 22 -55 10 Z', red, {
      shadow: true,
      shade: 6,
      markings() {
        pen.fill(
          `${oval(-42, 1, 7, 5.5)} ${oval(43, 2, 6, 5)} ${oval(-26, -13, 6, 4)} ${oval(30, -12, 5, 3.5)}`,
          white,
        );
        for (const x of [-16, 0, 16]) pen.line(`M${x - 4} -8 l8 7 l-8 7`, { line: 4.4, ink: white });
      },
    });
  });
});

const DRY = darker(brown, 0.08);

function paintTwig(pen: Pen): void {
  pen.shape('M-28 -10 L-8 -9 L-16 -17 L-7 -19 L6 -9 L28 -7 L20 -1 L27 3 L22 11 L-28 9 Z', DRY, {
    line: 2.3,
    shadow: true,
  });
  pen.line('M-21 -3 H-4 M-12 3 l22 1', { line: 1.1 });
}

const halfTwig = (scaleX: number) => drawing(66, 44, (pen) => pen.at({ scaleX }, () => paintTwig(pen)));

export const MEADOW_PLATFORMS = {
  turf,
  leaf,
  mushroom,
  twig: drawing(128, 48, (pen) =>
    pen.mirrored(() => pen.at({ x: -30, y: -2, turn: 5 }, () => paintTwig(pen))),
  ),
  'twig-left': halfTwig(1),
  'twig-right': halfTwig(-1),
};
