import { paintBall } from '../../bricks/signs.ts';
import { darker, lighter, PALETTE, STEEL } from '../../palette.ts';
import { box, oval, star } from '../../shapes.ts';
import { FINE, paintStar, SHADED, sparkle, THIN, wire, type Pictures } from './parts.ts';

const { blue, brown, green, hopper, ink, orange, pink, red, violet, white, yellow } = PALETTE;

export const TOOLS = {
  'fountain-pen'(pen) {
    pen.fill('M-15 13 q1 -4 6 -3 q5 -2 7 1 q6 1 2 3 q-9 3 -15 -1', violet);
    pen.at({ x: 1, y: -1, turn: 40 }, () => {
      pen.shape('M-4 -6 L-8 3 Q-3 8 0 16 Q3 8 8 3 L4 -6 Z', yellow, SHADED);
      pen.shape(box(0, -10, 11, 9, 2), violet, SHADED);
      pen.line('M0 3 V14', FINE);
      pen.fill(oval(0, 2, 1.7));
    });
  },
  scissors(pen) {
    pen.mirrored(() => {
      pen.shape('M-3 5 Q-3 -4 10 -15 Q8 -3 -3 5 Z', lighter(STEEL, 0.4), THIN);
      wire(pen, `M-1 2 L-4 6 ${oval(-7, 9.5, 4.2)}`, blue, 1.9);
    });
    pen.shape(oval(0, 0, 1.4), yellow, FINE);
  },
  eraser(pen) {
    pen.at({ y: -2, turn: -35 }, () => {
      const markings = () => pen.shape(box(8, 0, 16, 20, 0), blue, THIN);
      pen.shape('M-11 -6 H12 Q15 -6 14 -3 L12 6 H-12 Q-15 6 -14 3 Z', pink, { ...SHADED, markings });
      pen.shine('M-9 -3 H-3', 1.5);
    });
    pen.line('M-13 14 H-3 M2 13 l2 -1 M8 14 l2 0 M7 9 l2 1 M13 10 l1 -1', THIN);
  },
  stapler(pen) {
    pen.shape(box(0, 10, 29, 5, 2), darker(STEEL, 0.3), THIN);
    pen.shape('M13 7 L-12 2 L-11 -4 L13 2 Z', white, THIN);
    pen.shape('M14 7 V2 Q13 -4 -7 -11 Q-14 -12 -14 -4 Z', green, SHADED);
    pen.shine('M-10 -8 Q-6 -8 -2 -6', 1.5);
    pen.shape(oval(10, 4, 1.8), yellow, FINE);
  },
  compass(pen) {
    pen.line('M-9 7 Q-19 11 -8 14 Q3 16 11 13', { ...FINE, dash: [2, 2.5] });
    pen.shape('M-2 -9 L-9 5 L-8 11 L2 -7 Z', STEEL, THIN);
    pen.shape('M2 -9 L9 2 L6 4 L-2 -7 Z', STEEL, THIN);
    pen.shape('M4 0 L9 -2 L12 7 L11 13 L7 9 Z', orange, THIN);
    pen.line('M0 -15 V-11', { line: 2.6 });
    pen.shape(oval(0, -8, 3.8), blue, THIN);
  },
  paperclip(pen) {
    pen.at({ x: -2, y: 1, turn: 35 }, () =>
      wire(pen, 'M6 -6 V8 C6 16 -6 16 -6 8 V-10 C-6 -16 2 -16 2 -10 V6 C2 9 -2 9 -2 6 V-5', blue, 1.3),
    );
    paintStar(pen, 10, 9, 5.5);
  },
  highlighter(pen) {
    pen.line('M-12 12 H12', { line: 6, ink: yellow });
    pen.at({ x: 1, y: -2, turn: 42 }, () => {
      pen.shape('M-3 8 V16 L3 13 V8 Z', yellow, THIN);
      pen.shape('M-6 3 L-3.5 9 H3.5 L6 3 Z', ink, THIN);
      pen.shape(box(0, -5, 13, 17, 3), yellow, SHADED);
      pen.shine('M-3 -10 V-1', 1.6);
    });
  },
  ruler(pen) {
    pen.at({ y: 6, turn: -14 }, () => {
      pen.shape(box(0, 0, 29, 10, 1), lighter(brown, 0.35), SHADED);
      pen.line('M-10 -5 v6 M-5 -5 v3 M0 -5 v6 M5 -5 v3 M10 -5 v6', FINE);
    });
    pen.line('M-13 -11 L-5 -1 L0 -6', { ...FINE, dash: [2, 2] });
    paintBall(pen, 4, -10, 4.5);
  },
  sharpener(pen) {
    pen.at({ turn: -35 }, () => {
      const markings = () => pen.line('M-18 0 H0', FINE);
      pen.shape(box(-8, 0, 15, 8, 1), yellow, { ...THIN, markings });
      pen.shape('M-1 -4 L6 0 L-1 4 Z', white, THIN);
      pen.shape('M2 -8 Q8 -5 14 -8 V8 Q8 5 2 8 Z', green, SHADED);
      pen.shape(box(8, 0, 9, 5, 0), white, FINE);
      pen.fill(oval(8, 0, 1.3));
    });
    pen.shape('M2 8 Q6 6 12 6 l2 4 l-3 0 l0 4 l-3 -2 l-3 3 Z', lighter(brown, 0.5), {
      ...FINE,
      ink: darker(orange, 0.4),
    });
  },
  'hole-punch'(pen) {
    pen.shape(box(0, 5, 28, 6, 2), darker(STEEL, 0.3), THIN);
    pen.mirrored(() => pen.shape(box(7, -2, 4, 9, 0), white, THIN));
    pen.shape('M-13 -5 L-10 -12 Q0 -15 10 -12 L13 -5 Z', violet, SHADED);
    pen.shine('M-8 -9 Q-4 -11 0 -11', 1.5);
    [pink, yellow, green].forEach((colour, index) =>
      pen.shape(oval(index * 8 - 8, 12 + (index % 2), 2.6), colour, FINE),
    );
  },
  'carbon-paper'(pen) {
    for (const side of [1, -1]) {
      pen.at({ x: 5.5 * side, y: 2 * side, turn: 9 * side }, () => {
        pen.shape(box(0, 0, 15, 21, 1), side > 0 ? hopper : white, THIN);
        pen.at({ scaleX: side }, () =>
          pen.line('M3 5 V-6 C-5 -7 -5 1 3 0 L-3 5', { line: 1.8, ink: side > 0 ? white : hopper }),
        );
      });
    }
  },
  'gold-star'(pen) {
    pen.shape('M-7 3 L-10 14 L-5 12 L-2 15 L0 5 L2 15 L5 12 L10 14 L7 3 Z', red, THIN);
    pen.at({ y: -2 }, () => pen.shape(star(13.5), yellow, SHADED));
    pen.mirrored(() => pen.fill(oval(2.4, -3, 1)));
    pen.line('M-2.5 0 Q0 3 2.5 0', FINE);
  },
  'piggy-bank'(pen) {
    paintStar(pen, 1, -10, 5.5);
    pen.shape('M-8 8 V14 H-4 V10 H5 V14 H9 V8 Z', pink, THIN);
    pen.shape('M-10 0 L-9 -8 L-4 -4 C17 -8 17 12 1 12 Q-8 12 -11 7 H-15 V1 Z', pink, SHADED);
    pen.line('M-1 -1.5 H5 M12 2 q4 -1 2 -4', THIN);
    pen.fill(oval(-7, 1.5, 1.2));
  },
  'correction-fluid'(pen) {
    const markings = () => pen.shape(box(-4, 7, 22, 7, 0), red, FINE);
    pen.shape('M-8 -4 Q-13 -3 -13 2 V14 H4 V2 Q4 -3 -1 -4 Z', white, { ...SHADED, markings });
    pen.shape('M-8 -4 L-7 -15 H-2 L-1 -4 Z', red, THIN);
    pen.shape('M10 -3 Q15 4 14 6 C12 10 6 9 7 4 Z', white, THIN);
    sparkle(pen, 8, -10, 5, yellow);
  },
  firecracker(pen) {
    pen.at({ x: -3, y: 3, turn: 35 }, () => {
      pen.line('M0 -7 q-3 -4 1 -8', THIN);
      const markings = () => pen.line('M-6 -1 L6 -5 M-6 7 L6 3', { line: 2.8, ink: white });
      pen.shape(box(0, 2, 10, 20, 2), red, { ...SHADED, markings });
    });
    pen.at({ x: 8, y: -9 }, () => pen.shape(star(7, 7), yellow, FINE));
  },
  glitter(pen) {
    pen.at({ x: -5, y: -5, turn: -50 }, () => {
      pen.shape(box(0, -2, 11, 15, 3), violet, SHADED);
      pen.shape(box(0, 6, 12, 4, 1), STEEL, THIN);
      pen.shine('M-2.5 -6 V1', 1.5);
    });
    sparkle(pen, 8, 8, 7.5, yellow);
    sparkle(pen, -3, 11, 4.5, pink);
    sparkle(pen, 11, -4, 4.5, blue);
  },
} satisfies Pictures;
