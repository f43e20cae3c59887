import type { BrickKind, EffectName } from '../../../src/entities/balls/kinds.ts';
import { t } from '../../../src/ui/text/art.ts';
import { darker, lighter, PALETTE, STEEL } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { box, cross, oval, star } from '../shapes.ts';

/** Paints a small picture that fills a square of `SIGN_SIDE`. */
export type Sign = (pen: Pen) => void;

export const SIGN_SIDE = 32;

const { blue, brown, green, hopper, ink, orange, pink, red, violet, white, yellow } = PALETTE;
const THIN = { line: 1.7 };
const BOLD = { line: 2.4 };

export function paintBall(pen: Pen, x: number, y: number, radius = 5): void {
  pen.fill(oval(x, y, radius));
  pen.fill(oval(x - radius * 0.3, y - radius * 0.35, radius * 0.3), white);
}

const paddle = (pen: Pen, y: number, width = 25, colour: string = hopper): void =>
  pen.shape(box(0, y, width, 8, 4), colour, THIN);

const coin =
  (points: 200 | 500 | 1000 | 2000 | 5000 | 10000, colour: string): Sign =>
  (pen) => {
    const label = t(`coin.${points}`);
    pen.shape(oval(0, 0, 14), colour, { line: 2 });
    pen.shine('M-10 -5 Q-8 -10 -3 -11', 1.6);
    pen.write(label, 20, ink, 0.5, 23);
  };

const magnet =
  (colour: string, charge: string): Sign =>
  (pen) => {
    pen.shape('M-13 -9 V1 C-13 18 13 18 13 1 V-9 H6 V1 C6 9 -6 9 -6 1 V-9 Z', colour, THIN);
    pen.mirrored(() => pen.shape('M6 -10 H13 V-4 H6 Z', white, THIN));
    pen.line(charge, BOLD);
  };

const bomb: Sign = (pen) => {
  pen.line('M3 -4 Q5 -11 9 -9', { line: 2.6 });
  paintBall(pen, -2, 4, 9.5);
  pen.at({ x: 9, y: -9 }, () => pen.shape(star(5.8, 6), yellow, { line: 1.1 }));
};

export const SIGNS: Readonly<Record<EffectName, Sign>> = {
  'points-200': coin(200, lighter(brown, 0.4)),
  'points-500': coin(500, lighter(STEEL, 0.4)),
  'points-1000': coin(1000, yellow),
  'points-2000': coin(2000, orange),
  'points-5000': coin(5000, pink),
  'points-10000': coin(10000, lighter(violet, 0.3)),
  'gold-shower'(pen) {
    pen.line('M-9 -13 V-8 M9 -14 V-11 M0 -9 V0', THIN);
    for (const [x, y] of [
      [-8.5, 0],
      [8.5, -3],
      [1, 8.5],
    ] as const) {
      pen.shape(oval(x, y, 5.5), yellow, THIN);
      pen.line(`M${x} ${y - 2} v4`, { line: 1.3, ink: darker(yellow, 0.5) });
    }
  },
  longer(pen) {
    paddle(pen, 7, 27);
    pen.mirrored(() => pen.line('M0 -6 H13 M8 -11 L13 -6 L8 -1', BOLD));
  },
  shorter(pen) {
    paddle(pen, 0, 11);
    pen.mirrored(() => pen.shape('M6.5 0 L14.5 -8.5 V8.5 Z', white, THIN));
  },
  sticky(pen) {
    paddle(pen, 9);
    paintBall(pen, 0, -7, 6.5);
    pen.shape('M-12 6 Q-4 4 -6 -4 Q0 0 6 -4 Q4 4 12 6 Q8 7 7 11 Q4 14 3 8 Q-2 6 -4 10 Q-7 11 -7 7 Z', green, {
      line: 1.4,
    });
  },
  gun(pen) {
    pen.mirrored(() => {
      pen.shape(box(7, 2, 6, 12, 1), STEEL, THIN);
      pen.shape('M4.5 -8 Q4.5 -13 7 -15 Q9.5 -13 9.5 -8 Z', red, { line: 1.2 });
    });
    paddle(pen, 9, 27);
  },
  frozen(pen) {
    for (const style of [{ line: 4.6 }, { line: 1.9, ink: lighter(blue, 0.6) }]) {
      for (let turn = 0; turn < 360; turn += 60) {
        pen.at({ turn }, () => pen.line('M0 0 V-13 M-3.5 -11.5 L0 -8 L3.5 -11.5', style));
      }
    }
  },
  'ghost-paddle'(pen) {
    pen.shape('M-11 13 V-2 C-11 -17 11 -17 11 -2 V13 L5.5 8 L0 13 L-5.5 8 Z', white, { line: 2 });
    pen.mirrored(() => pen.fill(oval(4, -2, 2, 3)));
  },
  'extra-ball'(pen) {
    paintBall(pen, 5, 4, 8.5);
    pen.line('M-13 -6 H-2 M-7.5 -11.5 V-0.5', { line: 3 });
  },
  piercing(pen) {
    pen.shape(box(0, 3, 26, 11, 2), orange, THIN);
    pen.shape('M0 -15 L8 -5 H3 V14 H-3 V-5 H-8 Z', white, THIN);
  },
  explosive: bomb,
  weak(pen) {
    pen.shape('M-8 9 C-12 -4 0 -13 13 -13 C12 -7 10 -4 5 -2 L9 -1 C6 6 0 10 -8 9 Z', white, THIN);
    pen.line('M-12 13 Q-4 1 6 -7', THIN);
  },
  chaotic(pen) {
    pen.line('M-12 12 L-11 -7 L4 11 L-3 -12 L12 6 L9 -5', { line: 2 });
    paintBall(pen, 9, -9, 4.8);
  },
  fast(pen) {
    paintBall(pen, 6, 0, 7.5);
    pen.line('M-10 -6 H-3 M-14 0 H-5 M-10 6 H-3', BOLD);
  },
  slow(pen) {
    pen.line('M9 -2 L7 -9 M12 -2 L14 -9', { line: 1.4 });
    pen.shape('M-14 11 Q-8 6 6 5 C5 -5 15 -5 14 3 Q14 11 8 11 Z', yellow, THIN);
    pen.shape(oval(-4, -1, 9), orange, THIN);
    pen.line('M-4 -1 C-1 -1 -1 3 -4 3 C-10 3 -10 -5 -4 -5.5 C2 -5 4 2 0 7', { line: 1.4 });
  },
  life(pen) {
    pen.shape('M0 -6 C3 -15 14 -13 13 -3 C12 4 5 8 0 13 C-5 8 -12 4 -13 -3 C-14 -13 -3 -15 0 -6 Z', red, {
      line: 2,
    });
    pen.shine('M-9 -3 Q-9 -7 -6 -7', 2);
  },
  floor(pen) {
    pen.line('M-11 -10 L-2 4 L5 -5', { line: 1.8, dash: [2, 3.5] });
    paintBall(pen, 8, -8);
    pen.shape(box(0, 9.5, 27, 7, 1), green, THIN);
    pen.line('M-5 6 V13 M5 6 V13', { line: 1.3 });
  },
  darkness(pen) {
    pen.shape(oval(0, 0, 13.5), ink, THIN);
    pen.fill('M0 -10 C-13 -7 -11 11 2 10 Q7 9 9 5 C-1 7 -5 -3 0 -10 Z', yellow);
    pen.at({ x: 6, y: -4 }, () => pen.fill(star(3.6, 4, 0.4), white));
  },
  random: (pen) => pen.write('?', 34, ink, 1.4),
  joker(pen) {
    pen.shape('M-7 8 Q-7 -3 0 -11 Q7 -3 7 8 Z', yellow, THIN);
    pen.shape('M-9 8 Q-8 0 -12 -3 Q-2 -7 0 8 Z', red, THIN);
    pen.shape('M9 8 Q8 0 12 -3 Q2 -7 0 8 Z', violet, THIN);
    pen.shape(box(0, 10, 20, 5, 2), white, THIN);
    for (const [x, y] of [
      [-12, -2],
      [0, -11.5],
      [12, -2],
    ] as const)
      pen.shape(oval(x, y, 2.5), white, { line: 1.3 });
  },
  'end-effects'(pen) {
    pen.at({ turn: -38 }, () => {
      pen.shape(box(0, 0, 25, 14, 3), pink, THIN);
      pen.shape('M-2 -7 H13 V7 H-2 Z', blue, THIN);
    });
    pen.line('M-1 13 H9', { line: 1.7, dash: [2, 3] });
  },
  'more-time'(pen) {
    pen.line('M-6 -13.5 H2 M-2 -13 V-9', BOLD);
    pen.shape(oval(-2, 1, 11), white, { line: 2 });
    pen.line('M-2 -6 V1 L-7 4', { line: 2 });
    pen.shape('M6 2 H10 V6 H14 V10 H10 V14 H6 V10 H2 V6 H6 Z', green, { line: 1.4 });
  },
  'good-magnet': magnet(green, 'M-3 -10 H3 M0 -13 V-7'),
  'bad-magnet': magnet(red, cross(0, -10, 2.4)),
  split(pen) {
    pen.mirrored(() => pen.line('M0 7 Q1 -2 11 -11 M3.5 -12 H12 V-3.5', BOLD));
    paintBall(pen, 0, 8, 6.5);
  },
  accelerate(pen) {
    for (const x of [-12, 0]) pen.shape(`M${x} -10 h6 l7 10 l-7 10 h-6 l7 -10 Z`, white, THIN);
  },
  downfall: (pen) => pen.shape('M0 13 L12 0 H5 V-12 H-5 V0 H-12 Z', white, { line: 2 }),
};

/** What some kinds of brick have written on them. */
export const EMBLEMS = {
  explosive: bomb,
  healing: (pen) => pen.shape('M-4 -11 H4 V-4 H11 V4 H4 V11 H-4 V4 H-11 V-4 H-4 Z', white, { line: 2.2 }),
  growing: (pen) => {
    pen.line('M0 13 V0', { line: 2.8 });
    pen.mirrored(() => pen.shape('M0 3 C0 -7 5 -11 13 -10 C13 -1 8 3 0 3 Z', white, { line: 2.2 }));
  },
} satisfies Partial<Record<BrickKind, Sign>>;
