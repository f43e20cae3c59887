import { paintEye, type Mood } from '../../climb/monsters/face.ts';
import { darker, lighter, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval, star } from '../../shapes.ts';

const FINE = { line: 2.3 };
const GLASS = `${lighter(PALETTE.blue, 0.6)}b0`;

/** A pet black hole. */
function paintWell(pen: Pen, radius: number): void {
  pen.shape(oval(0, 0, radius + 5), PALETTE.red, FINE);
  pen.fill(oval(0, 0, radius));
  pen.at({ scale: radius / 10 }, () =>
    pen.line('M0 0 Q3 -2 3 2 Q0 6 -4 2 Q-6 -5 1 -6 Q7 -5 7 1', { line: 1.3, ink: PALETTE.white }),
  );
}

/** Its steel helmet is its armour. `spread` is how far its hands are from the black hole that it feeds. */
const puller = (mood: Mood, spread: number, isStraining = false) =>
  drawing(136, 128, (pen) => {
    pen.mirrored(() => pen.shape('M6 52 C6 38 34 38 34 52 Z', STEEL, FINE));
    pen.shape('M-24 0 Q-34 30 -24 44 H24 Q34 30 24 0 Z', PALETTE.violet, { shade: 6 });
    pen.mirrored(() => pen.shape('M34 -22 L58 -36 Q56 -12 36 -8 Z', PALETTE.green, FINE));
    pen.shape('M-42 -24 C-46 -56 46 -56 42 -24 C40 2 14 14 0 14 C-14 14 -40 2 -42 -24 Z', PALETTE.green, {
      shade: 6,
    });
    if (mood === 'dead') pen.mirrored(() => paintEye(pen, mood, 17, -14, 10));
    else
      pen.mirrored(() => {
        pen.shape('M5 -8 Q8 -24 33 -24 Q33 -3 5 -8 Z', isStraining ? PALETTE.red : PALETTE.ink, FINE);
        pen.fill(oval(mood === 'rest' ? 23 : 19, -17, 3), PALETTE.white);
      });
    if (isStraining) pen.shape(box(0, 3, 20, 8, 3), PALETTE.white, { line: 1.8 });
    else pen.line('M-7 4 Q2 7 9 1', FINE);
    if (mood !== 'dead') {
      pen.shape('M-45 -28 C-46 -66 46 -66 45 -28 Q0 -36 -45 -28 Z', STEEL, { shade: 5 });
      for (const x of [-30, -10, 10, 30]) pen.fill(oval(x, -38 + Math.abs(x) / 12, 2));
      pen.shine('M-26 -46 Q-14 -52 0 -52');
      pen.at({ y: 32 }, () => paintWell(pen, 4 + spread / 3.4));
    }
    pen.mirrored(() => {
      const arm = `M26 12 Q${spread + 24} 14 ${spread + 4} 30`;
      pen.line(arm, { line: 9 });
      pen.line(arm, { line: 4.5, ink: PALETTE.violet });
      pen.shape(oval(spread + 3, 32, 7), PALETTE.green, FINE);
    });
  });

const STALKS = [
  { x: -32, y: -26 },
  { x: 0, y: -36 },
  { x: 32, y: -26 },
];

/** It rides a saucer, and screws up its three eyes before it blinks away. */
const blinker = (mood: Mood, isShut = false) =>
  drawing(124, 112, (pen) => {
    const kick = mood === 'wiggle' ? 5 : -3;
    for (const { x, y } of STALKS) pen.line(`M${x / 2} 0 Q${x / 2} ${y / 2} ${x} ${y}`, { line: 5 });
    for (const x of [-24, 0, 24])
      pen.shape(`M${x - 8} 34 Q${x - 7} 44 ${x + kick} 51 Q${x + 6} 42 ${x + 8} 34 Z`, PALETTE.yellow, FINE);
    pen.shape('M-37 22 C-40 -24 40 -24 37 22 Z', PALETTE.pink, { shade: 5 });
    pen.shape('M-18 -1 Q0 4 18 -1 Q14 15 0 15 Q-14 15 -18 -1 Z', darker(PALETTE.red, 0.7), FINE);
    pen.mirrored(() => pen.shape('M4 2 L8 10 L13 1 Z', PALETTE.white, { line: 1.4 }));
    pen.shape('M-57 25 Q-46 13 -36 15 Q0 24 36 15 Q46 13 57 25 Q0 54 -57 25 Z', PALETTE.blue, { shade: 5 });
    for (const x of [-36, -12, 12, 36]) pen.fill(oval(x, 30 - Math.abs(x) / 7, 3.4), PALETTE.white);
    for (const { x, y } of STALKS) {
      if (!isShut) paintEye(pen, mood, x, y, 13);
      else {
        pen.shape(oval(x, y, 13, 11), PALETTE.pink, FINE);
        pen.line(`M${x - 8} ${y - 4} L${x} ${y + 2} L${x + 8} ${y - 4}`);
      }
    }
  });

const portal = drawing(112, 112, (pen) => {
  pen.shape(oval(0, 0, 50), darker(PALETTE.violet, 0.85), { ink: PALETTE.red, line: 5, dash: [17, 9] });
  for (let turn = 0; turn < 360; turn += 120)
    pen.at({ turn }, () => pen.line('M3 0 C14 -14 -2 -34 -26 -32', { ink: PALETTE.pink, line: 4 }));
});

const invader = (mood: Mood) =>
  drawing(80, 72, (pen) => {
    const stride = mood === 'rest' ? 28 : 14;
    pen.mirrored(() => pen.shape(`M8 12 L${stride} 28 L26 8 Z`, PALETTE.white, FINE));
    pen.shape('M-19 -2 C-20 -36 20 -36 19 -2 Z', PALETTE.green, FINE);
    paintEye(pen, mood, 0, -13, 9);
    pen.line('M-10 -23 L0 -18 L10 -23');
    pen.shape('M-34 6 Q-22 -5 0 -4 Q22 -5 34 6 Q0 26 -34 6 Z', PALETTE.red, { shade: 4 });
    for (const x of [-16, 0, 16]) pen.fill(oval(x, 6, 3), PALETTE.yellow);
  });

/** In curlers and spectacles. */
function paintMother(pen: Pen, isCross: boolean): void {
  pen.shape('M-40 10 C-52 -52 52 -52 40 10 Z', PALETTE.green, { shade: 5 });
  for (const turn of [-52, -18, 18, 52])
    pen.at({ y: -4, turn }, () => {
      pen.shape(box(0, -38, 21, 14, 5), PALETTE.pink, FINE);
      pen.line('M-4 -43 v10 M4 -43 v10', { line: 1.3 });
    });
  pen.mirrored(() => {
    pen.shape('M3 -20 L38 -29 Q34 -6 18 -7 Q5 -7 3 -20 Z', PALETTE.white, {
      line: 3.4,
      ink: darker(PALETTE.red, 0.3),
    });
    pen.fill(oval(16, -15, isCross ? 2.8 : 4.4));
  });
  if (isCross) pen.shape(oval(0, 2, 11, 8), darker(PALETTE.red, 0.6), FINE);
  else pen.shape('M-10 2 Q-4 -5 0 -2 Q4 -5 10 2 Q0 7 -10 2 Z', PALETTE.red, { line: 1.8 });
}

const motherShip = (isOpen: boolean) =>
  drawing(332, 160, (pen) => {
    pen.shape('M-62 44 L-48 70 H48 L62 44 Z', isOpen ? PALETTE.yellow : PALETTE.faded, {
      shade: isOpen ? 0 : 6,
    });
    if (isOpen) pen.shape(oval(0, 68, 44, 7), PALETTE.red, FINE);
    pen.shape('M-76 6 C-84 -98 84 -98 76 6 Z', GLASS);
    pen.at({ y: -12 }, () => paintMother(pen, isOpen));
    pen.shine('M-60 -24 Q-54 -48 -34 -58');
    pen.shape('M-158 28 Q-120 -4 -76 -4 Q0 10 76 -4 Q120 -4 158 28 Q0 84 -158 28 Z', STEEL, {
      shade: 10,
      markings: () => pen.line('M-160 24 Q0 42 160 24', { line: 21, ink: PALETTE.violet }),
    });
    for (let x = -120; x <= 120; x += 40)
      pen.shape(oval(x, 33 - (x * x) / 2600, 7), isOpen ? PALETTE.red : PALETTE.yellow, { line: 2 });
    pen.shine('M-118 11 Q-96 2 -76 4');
  });

export const SPACE_ALIENS = {
  'puller-0': puller('rest', 16),
  'puller-1': puller('wiggle', 19),
  'puller-straining': puller('rest', 42, true),
  'puller-dead': puller('dead', 36),
  'blinker-0': blinker('rest'),
  'blinker-1': blinker('wiggle'),
  'blinker-shut': blinker('rest', true),
  'blinker-dead': blinker('dead'),
  portal,
  'invader-0': invader('rest'),
  'invader-1': invader('wiggle'),
  'invader-dead': invader('dead'),
  'mother-ship': motherShip(false),
  'mother-ship-open': motherShip(true),
  /** White, for tinting. */
  chevron: drawing(24, 32, (pen) => pen.line('M-6 -11 L6 0 L-6 11', { ink: PALETTE.white, line: 4.5 })),
  starlight: drawing(24, 24, (pen) => pen.fill(star(10, 4, 0.32), PALETTE.white)),
};
