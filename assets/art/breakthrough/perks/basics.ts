// The perks of rules 1.
import { paintBall, SIGNS } from '../../bricks/signs.ts';
import { lighter, PALETTE, STEEL } from '../../palette.ts';
import { box, oval, star } from '../../shapes.ts';
import { flood, head, THIN, type Pictures } from './parts.ts';

const { blue, green, orange, pink, red, white, yellow } = PALETTE;

export const BASICS = {
  'extra-ball': SIGNS['extra-ball'],
  'piercing-header': SIGNS.piercing,
  'split-header': SIGNS.split,
  'spare-heart': SIGNS.life,
  'ball-magnet': SIGNS['good-magnet'],
  'quick-return'(pen) {
    pen.line('M11 5 A12 12 0 1 1 9 -8', { line: 2.4 });
    pen.shape('M14 -13 L14 -2 L4 -5 Z', yellow, THIN);
    paintBall(pen, 0, 0, 6);
  },
  'heavy-ball'(pen) {
    pen.line(oval(0, -9, 4.5), { line: 2.2 });
    pen.shape('M-9 -5 H9 L14 13 H-14 Z', STEEL, { line: 1.8, shade: 3 });
    paintBall(pen, 0, 4, 5);
  },
  'hard-header'(pen) {
    pen.at({ y: -8 }, () => pen.shape(star(8, 7), orange, { line: 1.2 }));
    head(pen, -3);
    pen.shape('M-9 5 C-9 -7 9 -7 9 5 H12 V7 H-12 V5 Z', yellow, THIN);
  },
  'sharp-eye'(pen) {
    for (const radius of [13, 8.5, 4]) pen.shape(oval(0, 1, radius), radius === 8.5 ? white : red, THIN);
    pen.line('M0 1 L11 -11 M11 -15 V-11 H15', { line: 2 });
  },
  'big-head'(pen) {
    head(pen, -3);
    pen.shape('M-15 -2 Q0 -18 15 -2 Q0 -10 -15 -2 Z', yellow, THIN);
    pen.mirrored(() => pen.line('M8 -12 H14 M11.5 -14.5 L14 -12 L11.5 -9.5', THIN));
  },
  'springy-floor'(pen) {
    pen.line('M0 14 L-7 12 L7 9 L-7 7 L0 4', { line: 1.8 });
    pen.shape(box(0, 2, 26, 6, 3), green, THIN);
    paintBall(pen, 0, -9.5, 5);
    pen.mirrored(() => pen.line('M9 -4 L11 -10', THIN));
  },
  'explosive-landing'(pen) {
    pen.at({ x: 1, y: -3, scale: 0.85 }, () => SIGNS.explosive(pen));
    pen.shape(box(0, 12, 27, 6, 3), green, THIN);
  },
  'chain-lightning'(pen) {
    pen.shape('M0 -15 H9 L3 -4 H10 L-6 15 L-2 2 H-9 Z', yellow, { line: 1.8, shade: 2 });
  },
  'slow-ink'(pen) {
    pen.shape(oval(0, -3, 11), white, { line: 1.8 });
    pen.line('M0 -10 V-3 L5 -1', { line: 1.8 });
    flood(pen, 7);
  },
  blotter(pen) {
    flood(pen, 8);
    pen.at({ y: -4, turn: -12 }, () => {
      const markings = () => pen.fill('M-12 3 q4 -5 8 -1 t8 -1 t8 1 V10 H-12 Z', lighter(blue, 0.1));
      pen.shape(box(0, 0, 21, 16, 3), pink, { ...THIN, markings });
    });
  },
} satisfies Pictures;
