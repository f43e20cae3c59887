// The multiplier's rosette, the dive and the smash, and the signs at a fork.
import { darker, lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { around, box, oval, polygon, scatter, star } from '../shapes.ts';

const { blue, brown, green, pink, red, violet, white, yellow } = PALETTE;
const THIN = { line: 1.8 };

const paintStar = (pen: Pen, x: number, y: number, radius: number): void =>
  pen.at({ x, y }, () => pen.shape(star(radius), yellow, THIN));

function paintWall(pen: Pen, colour: string): void {
  for (const [x, y] of [
    [-20, 12],
    [0, 12],
    [20, 12],
    [-10, -1],
    [10, -1],
  ] as const)
    pen.shape(box(x, y, 19, 12, 2), colour, THIN);
}

/** A board on a post. Its outline tells the room, as its picture does. */
const sign = (board: string, colour: string, paint: (pen: Pen) => void) =>
  drawing(108, 108, (pen) => {
    pen.shape(box(0, 34, 9, 32, 2), brown, { line: 2.4 });
    pen.at({ y: -10 }, () => {
      pen.shape(board, lighter(colour, 0.55), { shadow: true, shade: 4 });
      paint(pen);
    });
  });

export const REWARD_ART = {
  /** White, to be tinted. */
  rosette: drawing(104, 104, (pen) => {
    pen.shape(star(46, 14, 0.85), white, { shadow: true, shade: 6 });
    pen.shine('M-30 -14 Q-24 -28 -10 -32');
  }),
  /** A wall and a guardian in the notebook's row. White, to be tinted. */
  pip: drawing(14, 18, (pen) => pen.shape(box(0, 0, 9, 12, 2), white, { line: 1.6 })),
  'pip-guardian': drawing(20, 26, (pen) => {
    pen.shape('M-7 -10 L-3 -6 H3 L7 -10 V3 Q7 9 0 9 Q-7 9 -7 3 Z', white, { line: 1.6 });
    pen.fill(oval(0, 1, 2.8));
  }),
  'smash-burst': drawing(132, 132, (pen) => {
    const rays = (radius: number) =>
      polygon(around(24, radius, radius, (i) => (i % 2 ? 0.45 : 0.72 + scatter(i) * 0.28)));
    pen.shape(rays(62), yellow);
    pen.fill(rays(40), white);
  }),
  /** The teacher's mark. White, to be tinted. */
  tick: drawing(64, 56, (pen) =>
    pen.shape('M-27 2 L-18 -6 L-8 7 Q6 -14 23 -24 L27 -18 Q8 -2 -7 23 Z', white, { line: 2.4 }),
  ),
  'ten-of-ten': drawing(112, 100, (pen) => {
    pen.shape(oval(0, 0, 49, 42), white, { line: 4.5, ink: darker(green, 0.35), shadow: true });
    pen.line('M-22 22 L24 -20', { line: 3.4 });
    for (const side of [-1, 1])
      pen.at({ x: side * 19, y: side * 15, turn: -8 }, () => pen.write('10', 38, PALETTE.ink, 1.4));
  }),
  trophy: drawing(108, 108, (pen) => {
    pen.mirrored(() => {
      pen.line('M28 -34 C56 -40 52 0 20 2', { line: 10 });
      pen.line('M28 -34 C56 -40 52 0 20 2', { line: 4.5, ink: yellow });
    });
    pen.shape('M-32 -46 H32 C34 -8 20 8 7 12 Q5 26 16 32 H-16 Q-5 26 -7 12 C-20 8 -34 -8 -32 -46 Z', yellow, {
      shade: 7,
      shadow: true,
    });
    pen.shape(box(0, 39, 54, 15, 3), brown, { shade: 4, shadow: true });
    pen.at({ y: -20 }, () => pen.shape(star(15), white, THIN));
    pen.shine('M-24 -38 Q-24 -18 -17 -7');
  }),
  'room-usual': sign(box(0, 0, 88, 60, 8), green, (pen) => paintWall(pen, yellow)),
  'room-hard': sign(polygon(around(28, 49, 40, (i) => (i % 2 ? 0.84 : 1))), red, (pen) => {
    pen.at({ y: 5, scale: 0.9 }, () => paintWall(pen, darker(pink, 0.2)));
    pen.shape('M-8 -27 H8 L14 -19 L0 -3 L-14 -19 Z', violet, THIN);
    pen.shine('M-8 -19 H4', 2);
  }),
  'room-bonus': sign(oval(0, 0, 45, 35), blue, (pen) => {
    paintStar(pen, -24, 8, 12);
    paintStar(pen, 24, 8, 12);
    paintStar(pen, 0, -3, 21);
  }),
  'room-shop': sign('M-40 -20 H40 V30 H-40 Z', yellow, (pen) => {
    for (let stripe = 0; stripe < 5; stripe++) {
      const x = stripe * 18 - 45;
      pen.shape(`M${x * 0.8} -36 h14.4 L${x + 18} -16 q-9 12 -18 0 Z`, stripe % 2 ? white : red, THIN);
    }
    pen.shape('M-16 23 C-38 8 -24 -6 -16 4 C-8 -6 6 8 -16 23 Z', red, THIN);
    paintStar(pen, 17, 11, 13);
  }),
};
