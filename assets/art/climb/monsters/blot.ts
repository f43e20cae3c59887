import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { paintEye, paintTongue, type Mood } from './face.ts';

/** Colder than a platform's green, so that it stands out from the one it sits on. */
const SLIME = mix(PALETTE.green, '#00a88f', 0.62);

const BODY = `M-62 39 C-78 40 -77 24 -67 20 C-60 16 -66 -2 -55 -11 C-47 -18 -38 -14 -31 -22
  C-16 -42 16 -42 30 -23 C36 -15 48 -20 57 -9 C65 2 59 15 67 20 C78 25 77 40 62 39
  C54 38 54 46 47 45 C41 45 43 39 34 39 H-14 C-22 39 -18 50 -26 50 C-34 50 -29 39 -38 39 Z`;

const STALKS = [
  { root: -48, x: -56, y: -29, radius: 9 },
  { root: 46, x: 55, y: -30, radius: 10 },
];
const EYES = [
  { x: -28, y: -4, radius: 9 },
  { x: 27, y: -4, radius: 8 },
  { x: 0, y: -15, radius: 14 },
];
const BUBBLES = [oval(-54, 22, 4.5), oval(-46, 9, 2.5), oval(50, 8, 4), oval(56, 24, 2.8)];

function paintMouth(pen: Pen, mood: Mood): void {
  if (mood === 'dead') {
    paintTongue(pen, 14, 20);
    pen.line('M-30 23 Q-20 14 -10 20 T10 19 T30 21');
    return;
  }
  const jaw = mood === 'rest' ? 35 : 39;
  pen.shape(`M-36 12 Q-18 8 0 11 T36 11 C38 ${jaw} -38 ${jaw} -36 12 Z`, PALETTE.ink, {
    markings() {
      pen.fill(oval(2, 31, 14, 7), PALETTE.pink);
      pen.fill('M-28 7 L-22 23 L-15 7 Z M-7 8 L-3 19 L2 8 Z M13 9 L20 24 L27 9 Z', PALETTE.white);
    },
  });
}

export function blot(mood: Mood) {
  const sway = { rest: 0, wiggle: 5, dead: 0 }[mood];
  const droop = mood === 'dead' ? 10 : 0;
  return drawing(164, 112, (pen) => {
    for (const { root, x, y, radius } of STALKS) {
      const stalk = `M${root} -6 Q${root} -22 ${x + sway} ${y + droop}`;
      pen.line(stalk, { line: 11 });
      pen.line(stalk, { line: 5.5, ink: SLIME });
      paintEye(pen, mood, x * (1 + droop / 70) + sway, y + droop, radius);
    }
    pen.at({ y: sway * 0.4, scaleX: 1 + sway * 0.004, scaleY: 1 - sway * 0.01 }, () => {
      pen.shape(BODY, SLIME, { shadow: true, shade: 9 });
      for (const bubble of BUBBLES)
        pen.shape(bubble, lighter(SLIME, 0.45), { line: 1.3, ink: darker(SLIME, 0.5) });
      pen.shine('M-56 4 Q-56 -5 -48 -9 M-24 -21 Q-21 -26 -16 -28');
      for (const { x, y, radius } of EYES) paintEye(pen, mood, x, y, radius);
      if (mood !== 'dead') pen.line('M-38 -15 L-20 -10 M19 -9 L36 -14 M-13 -28 L0 -24 L13 -28', { line: 4 });
      paintMouth(pen, mood);
    });
  });
}
