import { darker, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, polygon, scatter } from '../../shapes.ts';
import { paintEye, paintTongue, type Mood } from './face.ts';

const FUR = PALETTE.violet;

/** One unbroken line of loops, going round and round the body. */
export function loops(phase: number): string {
  const points = around(30, 52, 32, (index) => 0.9 + scatter(index + phase) * 0.2);
  return `M0 -32 ${points.map(([x, y]) => `A8 7 0 1 1 ${x + 1} ${y}`).join(' ')}`;
}

function paintBody(pen: Pen, phase: number): void {
  const tufts = around(46, 70, 45, (index) => (index % 2 ? 0.84 : 0.95) + scatter(index + phase) * 0.07);
  pen.shape(polygon(tufts), FUR, {
    shadow: true,
    shade: 11,
    markings: () => pen.line(loops(phase), { line: 1.3, ink: darker(FUR, 0.36) }),
  });
  pen.shine('M-50 -8 Q-47 -18 -39 -23');
}

function paintMouth(pen: Pen, mood: Mood): void {
  if (mood === 'dead') {
    paintTongue(pen, 9, 21);
    pen.line('M-24 24 Q-16 15 -8 21 T8 20 T24 22');
    return;
  }
  const jaw = mood === 'rest' ? 42 : 47;
  pen.shape(`M-33 11 Q0 21 33 11 C26 ${jaw} -26 ${jaw} -33 11 Z`, PALETTE.ink, {
    markings() {
      pen.fill(`M-14 40 C-12 ${jaw - 19} 14 ${jaw - 19} 16 40 Z`, PALETTE.red);
      pen.fill('M-29 10 L-21 26 L-14 16 L-7 26 L0 17 L7 26 L14 16 L21 26 L29 10 Z', PALETTE.white);
    },
  });
}

export function scribble(mood: Mood) {
  const wiggle = mood === 'wiggle';
  return drawing(152, 122, (pen) => {
    pen.mirrored(() => {
      pen.shape('M15 51 C12 36 42 36 43 51 Z', PALETTE.yellow, { line: 2.6 });
      pen.line('M27 51 V47 M35 51 V47', { line: 1.5 });
      pen.at({ x: 36, y: -27, turn: mood === 'dead' ? 35 : wiggle ? 7 : 0 }, () => {
        pen.shape('M-11 0 Q4 -10 3 -28 Q22 -14 11 8 Z', PALETTE.yellow, { shade: 4, line: 2.7 });
        pen.line('M0 -10 Q6 -6 14 -7', { line: 1.4 });
      });
    });
    pen.at({ y: wiggle ? 1 : 3 }, () => {
      paintBody(pen, wiggle ? 60 : 0);
      paintEye(pen, mood, -18, -8, 13);
      paintEye(pen, mood, 18, -9, 15);
      const brows = mood === 'dead' ? 'M-31 -22 L-12 -28 M12 -30 L32 -25' : 'M-34 -26 L-6 -16 M5 -17 L35 -29';
      pen.line(brows, { line: 5 });
      paintMouth(pen, mood);
    });
  });
}
