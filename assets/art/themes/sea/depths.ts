// The backdrop and the currents, as washes in white, for tinting.
import { PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval, scatter } from '../../shapes.ts';

const { white } = PALETTE;
const PENCIL = { ink: white, line: 2 };
const WASH = `${white}90`;

const paintSprat = (pen: Pen): void => pen.fill('M12 0 Q2 -9 -7 -1 L-13 -6 V6 L-7 1 Q2 9 12 0 Z', white);

const whale = drawing(150, 76, (pen) => {
  pen.shape(
    'M68 4 C70 -28 20 -28 -10 -10 Q-36 4 -48 -10 Q-40 -20 -42 -30 Q-52 -26 -54 -18 Q-62 -24 -71 -20 Q-68 -10 -58 -7 C-44 30 60 36 68 4 Z',
    WASH,
    PENCIL,
  );
  pen.line('M67 6 Q48 12 36 6 M14 14 Q10 30 -4 32 Q0 22 0 14', { ...PENCIL, line: 1.4 });
  pen.fill(oval(34, -1, 2), white);
});

const submarine = drawing(120, 76, (pen) => {
  pen.shape(
    'M-42 10 C-36 -12 52 -16 54 10 C52 34 -36 30 -42 10 Z M-6 -7 V-18 H18 V-7 M-42 10 L-54 0 V20 Z',
    WASH,
    PENCIL,
  );
  pen.line(`M8 -18 V-31 H17 ${[-14, 8, 30].map((x) => oval(x, 10, 5)).join(' ')}`, PENCIL);
});

const shoal = drawing(120, 76, (pen) => {
  for (let fish = 0; fish < 8; fish++)
    pen.at({ x: fish * 13 - 46, y: (scatter(fish + 3) - 0.5) * 60, scale: 0.7 }, () => paintSprat(pen));
});

const kelp = drawing(68, 204, (pen) => {
  pen.line('M-29 90 C10 60 -22 20 -4 -14 Q8 -44 -4 -70', { ...PENCIL, line: 2.6 });
  for (const [x, y, turn] of [
    [-13, 70, 20],
    [-10, 44, -70],
    [-10, 24, 10],
    [-6, -8, -80],
    [0, -28, 0],
    [0, -52, -85],
    [-4, -68, -35],
  ] as const)
    pen.at({ x, y, turn }, () => pen.shape('M0 0 Q6 -16 26 -16 Q22 2 0 0 Z', WASH, { ...PENCIL, line: 1.5 }));
});

export const DEPTHS = {
  whale,
  submarine,
  shoal,
  kelp,
  /** The paper's ruling. */
  swell: drawing(280, 16, (pen) =>
    pen.line(`M-136 0 q8.5 -7 17 0 ${'t17 0 '.repeat(15)}`, { ...PENCIL, line: 1 }),
  ),
  fizz: drawing(24, 24, (pen) => {
    pen.line(oval(0, 0, 9), PENCIL);
    pen.line('M-5 -1 Q-4 -4 -1 -5', PENCIL);
  }),
  sprat: drawing(30, 18, paintSprat),
  stream: drawing(112, 28, (pen) =>
    pen.line('M-52 2 q12 -9 24 0 t24 0 t24 0 Q34 -3 50 0 M39 -9 L51 0 L39 9', { ...PENCIL, line: 3 }),
  ),
};
