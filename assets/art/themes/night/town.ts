// The town behind the play, and the dark that lies over it.
import type { Drawing } from '../../../../src/engine/render/drawing.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, blob, box, oval, scatter, star } from '../../shapes.ts';

const { blue, pink, white, yellow } = PALETTE;
export const DUSK = '#6865ab';
const WALL = darker(DUSK, 0.3);
const SOFT = { line: 1.6, ink: darker(DUSK, 0.62) };
const MOON = lighter(yellow, 0.62);
/** The side of a square of darkness. */
export const DARK_CELL = 30;

function paintWindow(pen: Pen, x: number, y: number, isLit: boolean): void {
  pen.shape(`M${x - 7} ${y + 10} v-13 q7 -12 14 0 v13 Z`, isLit ? MOON : darker(DUSK, 0.5), SOFT);
  pen.line(`M${x} ${y - 9} v19 M${x - 7} ${y + 1} h14`, { ...SOFT, line: 1 });
}

/** Each house stands against the left edge, on a corbel, as if built out from a tower. */
const gabled = drawing(84, 190, (pen) => {
  pen.shape(box(8, -68, 11, 30, 1), WALL, SOFT);
  pen.shape('M-46 -44 H24 L20 44 L-46 92 Z', WALL, SOFT);
  pen.line('M-46 2 H22 M-46 44 H20 M-24 44 V75 M-2 44 L-24 62', SOFT);
  pen.shape('M-46 -92 Q-6 -76 38 -40 H-46 Z', mix(WALL, pink, 0.25), SOFT);
  pen.line(`M-44 -66 ${'q5 8 10 0 '.repeat(4)} M-39 -53 ${'q5 8 10 0 '.repeat(6)}`, { ...SOFT, line: 1 });
  [-24, 4].forEach((x, index) => [-19, 24].forEach((y, floor) => paintWindow(pen, x, y, index === floor)));
});

const belfry = drawing(84, 190, (pen) => {
  pen.shape('M-46 -30 H16 V56 L-46 92 Z', WALL, SOFT);
  pen.shape('M-50 -30 Q-22 -46 -14 -82 Q-6 -46 26 -30 Z', mix(WALL, blue, 0.25), SOFT);
  pen.line('M-14 -82 V-92 l12 3 l-12 3 M-46 22 H16 M2 32 h14 M-46 62 h14', SOFT);
  pen.shape(oval(-14, -4, 17), MOON, SOFT);
  pen.line('M-14 -17 V-4 L-19 -12', SOFT);
  paintWindow(pen, -18, 43, false);
});

const bough = drawing(110, 100, (pen) => {
  pen.shape('M-58 22 Q-10 24 22 8 L50 -14 L26 14 L48 22 L16 18 Q-14 36 -58 38 Z', WALL, SOFT);
  pen.shape('M-32 -30 L-22 -22 H-12 L-2 -30 C10 40 -44 40 -32 -30 Z', mix(WALL, pink, 0.2), SOFT);
  for (const x of [-24, -10]) {
    pen.shape(oval(x, -12, 6.5), lighter(DUSK, 0.3), SOFT);
    pen.line(`M${x - 4} -12 q4 4 8 0`, SOFT);
  }
  pen.line('M-19 -5 l2 4 l2 -4 M-25 6 q3 4 5 0 q3 4 5 0 q3 4 5 0', { ...SOFT, line: 1.2 });
});

const cloud = drawing(130, 44, (pen) => {
  const puffs = 'M-58 14 C-66 0 -44 -6 -34 0 C-34 -22 2 -24 8 -6 C18 -16 38 -10 38 2 C60 -2 66 14 52 14 Z';
  pen.shape(puffs, lighter(DUSK, 0.2), { line: 1.2, ink: lighter(DUSK, 0.5) });
  pen.line('M-34 0 q8 0 8 7 M8 -6 q2 8 -6 9', { line: 1, ink: lighter(DUSK, 0.5) });
});

const moon = drawing(104, 104, (pen) => {
  const face = 'M8 -46 C64 -34 60 46 -4 46 Q-30 44 -42 24 Q-12 34 4 18 L6 8 L-4 4 L10 -8 Q20 -28 8 -46 Z';
  pen.shape(face, MOON, { line: 2.2, ink: SOFT.ink });
  pen.line('M18 -10 q6 6 12 0 M6 19 q8 4 14 -3', { ...SOFT, line: 2 });
  pen.fill(oval(30, 6, 6, 4), lighter(pink, 0.3));
});

/** A pool of light, as three washes inside a ring of short rays. */
const pool = drawing(220, 220, (pen) => {
  for (const radius of [92, 66, 40])
    pen.fill(
      blob(around(14, radius, radius, (index) => 0.97 + 0.06 * scatter(index + radius))),
      `${white}48`,
    );
  for (let ray = 0; ray < 30; ray++)
    pen.at({ turn: ray * 12 }, () =>
      pen.line(`M0 ${-70 - (ray % 2) * 8} v-11`, { line: 1.2, ink: `${white}c0` }),
    );
});

/** Ink, hatched so that the squares meet with no seam. */
const dark: Drawing = {
  width: DARK_CELL,
  height: DARK_CELL,
  bleeds: true,
  paint(context) {
    context.fillStyle = '#0e1030';
    context.fillRect(-DARK_CELL, -DARK_CELL, 2 * DARK_CELL, 2 * DARK_CELL);
    context.strokeStyle = '#171a44';
    context.lineWidth = 2;
    context.beginPath();
    for (let x = -2 * DARK_CELL; x <= 2 * DARK_CELL; x += DARK_CELL / 3) {
      context.moveTo(x - DARK_CELL, DARK_CELL);
      context.lineTo(x + DARK_CELL, -DARK_CELL);
    }
    context.stroke();
  },
};

export const NIGHT_TOWN = {
  gabled: { ...gabled, bleeds: true },
  belfry: { ...belfry, bleeds: true },
  bough: { ...bough, bleeds: true },
  'night-cloud': cloud,
  'sleeping-moon': moon,
  dark,
  pool,
  spark: drawing(20, 20, (pen) => pen.fill(star(9, 4, 0.3), white)),
  /** Moonlight on a platform's upper edge. */
  gleam: drawing(124, 16, (pen) =>
    pen.line('M-58 4 Q-58 -3 -49 -3 H26 M34 -3 H38 M46 -3 H49 Q58 -3 58 4', { line: 3, ink: white }),
  ),
};
