import { darker, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';

const { blue, green, pink, red, violet, white, yellow } = PALETTE;
/** Washed out, so that none of it is taken for something in play. */
const pale = (colour: string): string => mix(colour, '#f1f7dc', 0.55);
const SOFT = { line: 1.5, ink: pale(darker(green, 0.45)) };
const BLADE = 'M0 0 Q10 -9 28 0 Q10 9 0 0 Z';

function paintBlade(pen: Pen, x: number, y: number, turn: number, scale: number): void {
  pen.at({ x, y, turn, scale }, () => pen.shape(BLADE, pale(green), { ...SOFT, line: 1.2 / scale }));
}

/** It leans in from the left. */
const flower = (petal: string, heart: string, petals: number) =>
  drawing(120, 170, (pen) => {
    pen.line('M-62 82 Q-6 50 14 -36', { ...SOFT, line: 3.4 });
    paintBlade(pen, -26, 50, -8, 1.7);
    paintBlade(pen, -8, 22, -125, 1.5);
    pen.at({ x: 14, y: -40 }, () => {
      for (let index = 0; index < petals; index++) {
        const place = { turn: (index * 360) / petals };
        pen.at(place, () => pen.shape(oval(0, -24, 80 / petals, 17), pale(petal), SOFT));
      }
      pen.shape(oval(0, 0, 12), pale(heart), SOFT);
      pen.fill(`${oval(-4, -3, 1.2)} ${oval(4, -2, 1.2)} ${oval(0, 5, 1.2)}`, SOFT.ink);
    });
  });

const fern = drawing(90, 150, (pen) => {
  pen.line('M-8 72 Q-8 0 8 -68', SOFT);
  for (let pair = 0; pair < 9; pair++) {
    const [x, y] = [-8 + pair * pair * 0.22, 52 - pair * 14];
    for (const turn of [-20, -152]) paintBlade(pen, x, y, turn, 1.35 - pair * 0.11);
  }
});

const dandelion = drawing(80, 150, (pen) => {
  pen.line('M0 -36 Q10 20 -4 72', SOFT);
  paintBlade(pen, -2, 62, -50, 1.5);
  pen.fill(oval(0, -36, 33), `${white}b0`);
  for (let seed = 0; seed < 14; seed++)
    pen.at({ y: -36, turn: seed * 25.7 }, () =>
      pen.line('M0 -4 V-26 m-4 -5 l4 5 l4 -5', { ...SOFT, line: 0.9 }),
    );
});

const bluebells = drawing(100, 150, (pen) => {
  pen.line('M-20 72 C-28 0 -20 -84 26 -58', SOFT);
  paintBlade(pen, -21, 62, -62, 2);
  for (const [x, y] of [
    [26, -58],
    [2, -58],
    [-10, -30],
    [-12, -2],
  ]) {
    const bell = 'M0 0 C-10 2 -6 14 -12 21 l7 -2 l5 4 l5 -4 l7 2 C6 14 10 2 0 0 Z';
    pen.at({ x, y, turn: -22 }, () => pen.shape(bell, pale(violet), { ...SOFT, line: 1.1 }));
  }
});

const grass = drawing(90, 150, (pen) => {
  for (const [x, y] of [
    [-14, -72],
    [16, -44],
    [42, 4],
  ] as const)
    pen.shape(`M-48 74 Q-40 ${y + 20} ${x} ${y} Q-26 ${y + 46} -44 74 Z`, pale(green), SOFT);
});

const butterfly = drawing(50, 44, (pen) =>
  pen.at({ turn: 20 }, () => {
    pen.mirrored(() => {
      pen.shape('M0 0 C22 0 16 22 0 6 Z', pale(pink), SOFT);
      pen.shape('M0 -2 C10 -26 32 -6 0 3 Z', pale(blue), SOFT);
    });
    pen.line('M0 -7 V10', { ...SOFT, line: 2.6 });
  }),
);

export const MEADOW_BACKDROP = {
  daisy: { ...flower(white, yellow, 11), bleeds: true },
  poppy: { ...flower(red, violet, 5), bleeds: true },
  cornflower: { ...flower(blue, violet, 13), bleeds: true },
  fern,
  dandelion,
  bluebells,
  grass: { ...grass, bleeds: true },
  butterfly,
  seed: drawing(26, 34, (pen) =>
    pen.line('M-3 14 L1 -4 m-10 -5 l10 5 l-4 -10 m4 10 l4 -10 m-4 10 l10 -3', SOFT),
  ),
};
