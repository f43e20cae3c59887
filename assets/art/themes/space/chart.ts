// The backdrop: a star chart in white pencil, for tinting.
import { PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { around, blob, box, oval, scatter, star, type Point } from '../../shapes.ts';

const { white } = PALETTE;
const PENCIL = { ink: white, line: 1.8 };

const constellation = (points: readonly Point[]) =>
  drawing(130, 100, (pen) => {
    pen.line(`M${points.join(' L')}`, { ...PENCIL, line: 1.2, dash: [4, 5] });
    points.forEach(([x, y], index) => pen.at({ x, y }, () => pen.fill(star(4 + 3 * scatter(index)), white)));
  });

const nebula = drawing(110, 84, (pen) => {
  for (const size of [1, 0.78, 0.52])
    pen.fill(
      blob(around(11, 54 * size, 41 * size, (index) => 0.62 + 0.38 * scatter(index + 9 * size))),
      `${white}50`,
    );
});

const galaxy = drawing(110, 80, (pen) =>
  pen.at({ turn: -20, scaleY: 0.6 }, () => {
    pen.fill(oval(0, 0, 7), white);
    for (let turn = 0; turn < 360; turn += 120)
      pen.at({ turn }, () => {
        pen.line('M8 0 C18 -18 -8 -38 -36 -24', PENCIL);
        pen.line('M20 2 C30 -26 -4 -50 -40 -32', { ...PENCIL, dash: [1, 6] });
      });
  }),
);

const astronaut = drawing(120, 110, (pen) =>
  pen.at({ turn: 24 }, () => {
    pen.line(
      `${oval(0, -26, 16)} ${box(2, -26, 19, 14, 6)} ${box(0, 5, 28, 30, 8)} ${box(0, 2, 12, 9, 2)}`,
      PENCIL,
    );
    pen.line('M14 -6 L30 -18 Q38 -16 34 -10 L14 5 M-14 -6 L-30 6 Q-30 14 -24 12 L-14 5', PENCIL);
    pen.line('M-13 17 L-18 40 H-5 L0 21 L10 38 L21 34 L13 16', PENCIL);
    pen.line('M-14 12 C-50 40 -30 -20 -50 -8', { ...PENCIL, dash: [3, 4] });
  }),
);

export const STAR_CHART = {
  dipper: constellation([
    [-56, -24],
    [-30, -32],
    [-10, -14],
    [10, 2],
    [54, 0],
    [46, 34],
    [14, 32],
    [10, 2],
  ]),
  crown: constellation([
    [-54, -22],
    [-30, 26],
    [-2, -8],
    [26, 34],
    [54, -34],
  ]),
  nebula,
  galaxy,
  astronaut,
};
