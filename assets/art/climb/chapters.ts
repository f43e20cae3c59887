// The doodles of rules 1's later chapters, in white for its view to tint. They are unfilled, so that none is taken for a platform.
import { t } from '../../../src/ui/text/art.ts';
import { PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { around, box, oval, polygon, star, type Point } from '../shapes.ts';
import { chapterTitle } from './signs.ts';

const { white } = PALETTE;
const CHALK = { line: 1.9, ink: white };
const DOTTED = { ...CHALK, dash: [3, 6] };

const sketch = (width: number, height: number, lines: string, more?: (pen: Pen) => void) =>
  drawing(width, height, (pen) => {
    pen.line(lines, CHALK);
    more?.(pen);
  });

function paintPetals(pen: Pen, x: number, y: number, scale: number): void {
  for (let turn = 0; turn < 360; turn += 60) {
    pen.at({ x, y, turn, scale }, () => pen.line('M-3 -6 C-14 -26 14 -26 3 -6', CHALK));
  }
}

const MEADOW = {
  flowers: sketch(
    120,
    120,
    `${oval(-20, -30, 6)} ${oval(30, -2, 4.5)} M-20 -9 Q-24 22 -16 54 M-20 26 Q-46 24 -46 6 Q-26 6 -20 26 M30 14 Q32 36 24 54
     M-44 54 l-4 -12 M-38 54 l3 -16 M2 54 l-2 -14 M8 54 l5 -12 M42 54 l4 -15`,
    (pen) => {
      paintPetals(pen, -20, -30, 1);
      paintPetals(pen, 30, -2, 0.75);
    },
  ),
  butterfly: sketch(
    130,
    96,
    `M28 -30 V4 M28 -30 l-6 -10 M28 -30 l6 -10 M28 -20 C2 -52 -12 -14 26 -12 C-2 -6 16 20 28 -6
     M28 -20 C54 -52 68 -14 30 -12 C58 -6 40 20 28 -6 ${oval(12, -24, 3)} ${oval(44, -24, 3)}`,
    (pen) => pen.line('M24 14 C10 44 -30 44 -28 22 C-26 8 -8 16 -18 30 Q-34 48 -60 36', DOTTED),
  ),
  snail: sketch(
    120,
    80,
    `M-8 2 q7 -2 4 -9 C-12 -18 -26 -4 -18 8 C-4 24 18 4 9 -15 C-6 -42 -50 -22 -37 10 Q-32 22 -18 22
     M-34 18 Q-44 28 -54 32 H26 C46 30 50 -8 34 -8 C20 -8 26 20 4 20 M31 -8 l-4 -16 M38 -8 l7 -15 M33 6 q4 5 8 0
     ${oval(26, -27, 3)} ${oval(46, -26, 3)}`,
  ),
  toadstools: sketch(
    110,
    90,
    `M-48 -2 C-48 -52 22 -52 22 -2 Q-14 6 -48 -2 Z M-22 3 Q-28 38 -20 40 H-4 Q2 36 -4 3 ${oval(-26, -20, 6)} ${oval(-4, -26, 4)}
     ${oval(6, -12, 4)} M18 22 C18 -2 50 -2 50 22 Z M30 22 V40 H39 V22 M-40 40 l-4 -12 M-35 40 l2 -14`,
  ),
};

const SKY = {
  cloud: sketch(
    170,
    84,
    `M-58 32 C-88 32 -84 -8 -56 -4 C-58 -36 -18 -44 -6 -20 C8 -40 44 -30 40 -4 C80 -16 92 32 56 32 Z
     M-56 -4 q10 2 12 10 M40 -4 q-2 8 -10 10`,
  ),
  kite: sketch(
    100,
    150,
    `M14 -70 L44 -36 L6 10 L-18 -44 Z M14 -70 L6 10 M-18 -44 L44 -36 M6 10 C14 40 -30 30 -20 56 Q-18 68 -42 70
     M-6 27 l12 12 l2 -12 l-16 10 Z M-29 48 l17 8 l-2 -12 l-14 12 Z`,
  ),
  balloon: sketch(
    96,
    136,
    `M-12 30 C-80 -30 -24 -63 0 -63 C24 -63 80 -30 12 30 Z M-5 30 C-30 -20 -20 -56 0 -63 C20 -56 30 -20 5 30
     M-12 30 L-9 46 M12 30 L9 46 M-12 46 H12 L9 63 H-9 Z M-10 54 H10`,
  ),
  birds: sketch(
    120,
    76,
    'M-54 -2 q14 -16 24 2 q10 -18 24 -6 M8 -26 q10 -12 18 2 q8 -14 18 -4 M14 26 q12 -14 20 2 q8 -14 20 -4',
  ),
};

const BLUEPRINT = {
  gears: sketch(130, 110, `${oval(-20, 8, 10)} ${oval(36, -26, 6)}`, (pen) => {
    const gear = (teeth: number, radius: number) =>
      polygon(around(teeth * 4, radius, radius, (index) => (index % 4 < 2 ? 1 : 0.8)));
    pen.at({ x: -20, y: 8 }, () => pen.line(gear(9, 41), CHALK));
    pen.at({ x: 36, y: -26 }, () => pen.line(gear(6, 25), CHALK));
  }),
  plan: sketch(
    140,
    130,
    'M-16 -56 C-10 -34 22 -22 22 8 C22 46 -54 46 -54 8 C-54 -22 -20 -34 -16 -56 Z M38 -56 V36 M32 -56 h12 M32 36 h12 M-54 52 H22 M-54 46 v12 M22 46 v12',
    (pen) => {
      pen.line('M-16 -62 V44 M-64 8 H32', DOTTED);
      pen.at({ x: 54, y: -10 }, () => pen.write('80', 22, white));
    },
  ),
  compasses: sketch(
    110,
    120,
    `${oval(0, -40, 7)} M0 -47 V-56 M-4 -34 L-30 44 M4 -34 L32 40 M-22 4 Q0 14 22 4`,
    (pen) => pen.line('M50 8 Q42 46 6 56', DOTTED),
  ),
  bulb: sketch(
    100,
    110,
    `M-11 26 C-12 8 -26 4 -26 -12 C-24 -44 24 -44 26 -12 C26 4 12 8 11 26 Z ${box(0, 36, 20, 18, 4)} M-10 36 H10
     M-4 26 L-9 -6 l6 5 l3 -7 l3 7 l6 -5 L4 26 M0 -44 V-52 M-28 -34 l-8 -7 M28 -34 l8 -7 M-36 -10 h-10 M36 -10 h10`,
  ),
};

const NIGHT = {
  moon: sketch(
    100,
    104,
    'M4 -46 C-56 -40 -54 48 6 46 Q28 44 38 26 C-8 36 -26 -16 4 -46 Z M-30 0 q5 6 10 0 M-20 22 q6 6 12 2 M16 -14 h10 l-10 11 h10 M32 -34 h12 l-12 13 h12',
  ),
  owl: sketch(
    110,
    110,
    `M-26 -46 L-12 -37 Q0 -41 12 -37 L26 -46 C40 10 28 38 0 38 C-28 38 -40 10 -26 -46 Z ${oval(-12, -18, 10)} ${oval(12, -18, 10)}
     ${oval(-11, -18, 2)} ${oval(11, -18, 2)} M-4 -7 L0 1 L4 -7 M-30 -2 Q-14 12 -22 28 M30 -2 Q14 12 22 28 M-8 14 q4 6 8 0 q4 6 8 0
     M-50 46 L50 41 M-8 38 v8 M8 38 v7`,
  ),
  plough: drawing(170, 90, (pen) => {
    const stars: Point[] = [
      [-74, -18],
      [-44, -32],
      [-18, -18],
      [10, -4],
      [18, 30],
      [62, 32],
      [72, -8],
    ];
    pen.line(`M${stars.join(' L')} L10 -4`, DOTTED);
    for (const [x, y] of stars) pen.at({ x, y }, () => pen.fill(star(8, 4, 0.4), white));
  }),
};

const SPACE = {
  saturn: sketch(
    160,
    90,
    `M-36 6 C-40 -50 40 -50 36 6 M-31 20 C-18 44 18 44 31 20 M-35 -10 C-108 6 -54 20 0 20 C54 20 108 6 35 -10
     M-36 -2 C-68 6 -32 12 0 12 C32 12 68 6 36 -2 M-26 -22 Q0 -14 26 -22`,
  ),
  comet: sketch(140, 90, 'M-28 6 Q14 -24 62 -38 M-22 20 Q14 0 50 -12 M-24 32 Q10 24 34 12', (pen) =>
    pen.at({ x: -46, y: 22 }, () => pen.line(star(19), CHALK)),
  ),
  satellite: sketch(
    140,
    90,
    `${box(0, 8, 26, 36, 4)} M-13 8 H-24 M13 8 H24 M-64 -6 H-24 V22 H-64 Z M64 -6 H24 V22 H64 Z M-51 -6 V22 M-37 -6 V22
     M51 -6 V22 M37 -6 V22 M-14 -24 Q0 0 14 -24 Z M0 -24 V-32 M-9 -37 q9 -8 18 0`,
  ),
};

const title = (chapter: 'meadow' | 'sky' | 'blueprint' | 'night' | 'space') =>
  chapterTitle(() => t(`chapter.${chapter}`));

export const CHAPTER_ART = {
  'title-meadow': title('meadow'),
  'title-sky': title('sky'),
  'title-blueprint': title('blueprint'),
  'title-night': title('night'),
  'title-space': title('space'),
  ...MEADOW,
  ...SKY,
  ...BLUEPRINT,
  ...NIGHT,
  ...SPACE,
};
