import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, oval, polygon, scatter } from '../../shapes.ts';
import { paintEye, paintTongue, type Mood } from './face.ts';

const WING_TURN: Record<Mood, number> = { rest: 0, wiggle: 8, dead: 16 };
const FUZZ = lighter(PALETTE.pink, 0.62);
const TRIM = darker(PALETTE.pink, 0.3);

function paintWings(pen: Pen): void {
  pen.shape('M10 2 C34 -4 66 6 63 22 Q55 22 54 31 Q46 29 41 38 C24 38 12 24 10 2 Z', PALETTE.violet, {
    shadow: true,
    shade: 6,
  });
  pen.shape(oval(43, 21, 4.5), PALETTE.yellow, { line: 1.8 });
  pen.shape(
    'M10 -8 C24 -34 52 -46 76 -43 Q78 -33 71 -27 Q76 -17 67 -12 Q69 -1 58 2 C44 12 24 10 10 6 Z',
    PALETTE.pink,
    {
      shade: 6,
      markings: () => pen.line('M16 -4 Q36 -30 68 -37 M20 1 Q40 5 58 -3', { line: 1.4, ink: TRIM }),
    },
  );
  pen.shape(oval(51, -17, 10.5, 9.5), PALETTE.yellow, { line: 2 });
  pen.shape(oval(51, -17, 4.2), PALETTE.red, { line: 2 });
}

function paintFeeler(pen: Pen): void {
  pen.line('M0 0 Q2 -14 14 -21', { line: 2.5 });
  pen.line('M-3 -9 L2 -6 L7 -5 M0 -16 L4 -12 L10 -10 M5 -21 L8 -16 L14 -15', { line: 1.7 });
}

function paintMeal(pen: Pen, turn: number): void {
  pen.at({ x: 2, y: 21, turn }, () => {
    pen.shape('M-16 -1 H-10 Q-9 6 -3 4 Q1 9 5 3 Q10 4 10 -2 H16 L17 21 L-15 22 Z', PALETTE.white, {
      line: 2,
    });
    pen.line('M-10 11 H12 M-10 16 H6', { line: 1.4, ink: PALETTE.blue });
    pen.mirrored(() => pen.shape(oval(17, 9, 4.5), FUZZ, { line: 2 }));
  });
}

export function moth(mood: Mood) {
  const turn = WING_TURN[mood];
  return drawing(172, 108, (pen) => {
    pen.mirrored(() => {
      pen.at({ turn, scaleX: 1 - turn / 110 }, () => paintWings(pen));
      pen.at({ x: 7, y: -27, turn: turn * 2 }, () => paintFeeler(pen));
      pen.line('M12 36 L18 45 H27', { line: 3.4 });
    });
    pen.shape(oval(0, 22, 18, 20), TRIM, { shade: 5 });
    pen.line('M-16 27 Q0 34 16 27 M-11 36 Q0 40 11 36', { line: 1.6 });
    const ruff = around(30, 32, 28, (index) => (index % 2 ? 0.84 : 0.96) + scatter(index) * 0.07);
    pen.at({ y: -5 }, () => pen.shape(polygon(ruff), FUZZ, { shade: 5, line: 2.7 }));
    paintEye(pen, mood, -11.5, -9, 10.5);
    paintEye(pen, mood, 11.5, -9, 10.5);
    if (mood === 'dead') {
      paintTongue(pen, 3, 10);
      pen.line('M-11 12 Q0 6 11 11');
      return;
    }
    pen.line('M-23 -22 L-3 -15 M3 -15 L23 -22', { line: 4.4 });
    pen.shape('M-13 6 Q0 9 13 6 C10 19 -10 19 -13 6 Z', PALETTE.ink, { line: 2 });
    pen.mirrored(() => pen.fill('M2 8.5 L5.5 14 L9 8 Z', PALETTE.white));
    paintMeal(pen, mood === 'rest' ? -7 : 6);
  });
}
