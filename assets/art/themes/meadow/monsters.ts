import { paintTongue, type Mood } from '../../climb/monsters/face.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { paintGlare } from '../glare.ts';

const { blue, green, ink, orange, red, violet, white, yellow } = PALETTE;
const SPOT = darker(violet, 0.45);
const PEA = mix(green, yellow, 0.35);

function paintFrogBody(pen: Pen, mood: Mood, throat: number): void {
  pen.mirrored(() => pen.shape(oval(20, -23, 16), orange));
  pen.shape('M-38 6 C-48 -34 48 -34 38 6 C40 42 -40 42 -38 6 Z', orange, {
    shade: 7,
    markings: () =>
      pen.mirrored(() => pen.fill(`${oval(33, 8, 5, 6)} ${oval(27, 22, 3.5)} ${oval(0, -17, 3)}`, SPOT)),
  });
  pen.shape(oval(0, 6 + throat * 0.7, throat * 1.35, throat * 0.8), lighter(yellow, 0.55), { line: 2 });
  if (mood === 'dead') paintTongue(pen, 10, 2);
  pen.line('M-31 -3 Q0 10 31 -3');
  pen.mirrored(() => pen.shape('M12 3 l4 8 l4 -10 Z', white, { line: 1.4 }));
  pen.at({ y: -22 }, () => paintGlare(pen, mood, 10.5, 20));
}

const FOOT = 'M0 0 l-11 3 l1 5 l8 -2 l3 4 l5 -4 l9 2 l1 -5 Z';

const sittingFrog = (mood: Mood, throat: number, crouch = 0) =>
  drawing(124, 96, (pen) => {
    pen.mirrored(() => {
      pen.at({ x: 42, y: 17 - crouch, turn: 24 }, () =>
        pen.shape(oval(0, 0, 13, 20 + crouch), orange, { shade: 5 }),
      );
      pen.at({ x: 42, y: 30 }, () => pen.shape(FOOT, SPOT, { line: 2 }));
    });
    pen.at({ y: crouch, scaleY: 1 - crouch / 50 }, () => paintFrogBody(pen, mood, throat));
  });

const leapingFrog = drawing(124, 136, (pen) => {
  pen.mirrored(() => {
    pen.shape('M14 22 L32 12 Q48 30 34 44 L34 56 H25 L23 40 Z', orange, { line: 2.6 });
    pen.at({ x: 29, y: 54 }, () => pen.shape(FOOT, SPOT, { line: 2 }));
    pen.shape('M34 0 L50 -18 L55 -12 L38 12 Z', orange, { line: 2.4 });
    pen.at({ x: 50, y: -14, turn: -140, scale: 0.75 }, () => pen.shape(FOOT, SPOT, { line: 2 }));
  });
  pen.at({ y: -6, scaleX: 0.92 }, () => paintFrogBody(pen, 'rest', 14));
});

function paintPea(pen: Pen, mood: Mood, colour = PEA): void {
  pen.shape(oval(0, 0, 25), colour, { shade: 6 });
  pen.at({ y: -4 }, () => paintGlare(pen, mood, 7.5));
  pen.shape('M-10 9 Q0 6 10 9 Q8 18 0 18 Q-8 18 -10 9 Z', ink, {
    line: 1.5,
    markings: () => pen.fill('M-8 7 l3 7 l3 -7 h4 l3 7 l3 -7 Z', white),
  });
}

/** Two peas glare out of it, and `gape` pixels more as it splits. */
const pod = (mood: Mood, gape = 0) =>
  drawing(152, 104, (pen) => {
    const shell = darker(violet, 0.08);
    pen.line('M60 2 q14 -6 10 -18 q-4 -8 -9 -2 q-2 6 5 5', { line: 2.6, ink: darker(green, 0.4) });
    pen.shape(`M-66 -2 C-44 ${-46 - gape} 44 ${-46 - gape} 64 4 Q0 40 -66 -2 Z`, darker(violet, 0.5));
    for (const side of [-1, 1]) {
      const place = { x: side * (23 + gape / 5), y: -4 - gape / 2, turn: side * gape, scale: 0.92 };
      pen.at(place, () => paintPea(pen, mood, gape ? red : PEA));
    }
    pen.shape('M-70 -6 Q-40 22 0 18 Q40 20 64 2 C58 50 -54 52 -70 -6 Z', shell, { shade: 8 });
    pen.line('M-30 22 l-3 7 M-12 24 l-1 7 M8 24 l1 7 M27 22 l3 7', { line: 1.8 });
    pen.shine('M-57 13 Q-52 22 -43 26');
  });

/** It points to the right. */
function paintBee(pen: Pen, flap: number, rim?: string): void {
  const body = oval(0, 2, 14, 10);
  if (rim) pen.line(body, { line: 10, ink: rim });
  for (const turn of [-flap, 14])
    pen.at({ x: -1, y: -5, turn }, () =>
      pen.shape(oval(0, -7, 4.6, 7.5), lighter(blue, 0.75), { line: 1.5 }),
    );
  pen.fill('M-12 -1 L-22 3 L-12 6 Z');
  pen.shape(body, yellow, {
    line: 2.2,
    markings: () => pen.fill('M-10 -10 h4.5 v24 h-4.5 Z M-2 -10 h4.5 v24 h-4.5 Z'),
  });
  pen.fill(oval(8.5, 2, 2));
  pen.line('M5 -3 L12 -0.5', { line: 1.6 });
}

const queen = (flap: number) =>
  drawing(118, 108, (pen) => {
    pen.mirrored(() =>
      pen.at({ x: 20, y: -6, turn: flap }, () => {
        pen.shape('M0 0 C8 -30 38 -26 32 -6 C28 6 10 6 0 0 Z', lighter(blue, 0.75), { line: 2.2 });
        pen.line('M4 -2 L24 -13', { line: 1.1 });
      }),
    );
    pen.shape('M-6 36 L0 52 L6 36 Z', white, { line: 2.2 });
    pen.shape(oval(0, 6, 30, 33), yellow, {
      shade: 6,
      markings: () => pen.fill('M-32 12 Q0 22 32 12 v7 Q0 30 -32 19 Z M-30 26 Q0 36 30 26 v7 Q0 43 -30 33 Z'),
    });
    pen.shape('M-15 -24 L-20 -45 L-8 -36 L0 -50 L8 -36 L20 -45 L15 -24 Z', orange, { line: 2.4 });
    pen.shape(oval(0, -31, 3), red, { line: 1.3 });
    pen.at({ y: -7 }, () => paintGlare(pen, 'rest', 9.5));
    pen.line('M-6 10 Q0 5 6 10', { line: 2.4 });
  });

export const MEADOW_MONSTERS = {
  'frog-0': sittingFrog('rest', 14),
  'frog-1': sittingFrog('wiggle', 17),
  'frog-crouched': sittingFrog('rest', 24, 7),
  'frog-leaping': leapingFrog,
  'frog-dead': sittingFrog('dead', 12),
  'pod-0': pod('rest'),
  'pod-1': pod('wiggle'),
  'pod-splitting': pod('rest', 18),
  husk: drawing(140, 64, (pen) => {
    pen.shape('M-64 -20 Q0 -34 60 -14 Q0 20 -64 -20 Z', darker(violet, 0.5));
    pen.shape('M-66 -22 Q0 12 62 -14 C54 36 -52 38 -66 -22 Z', darker(violet, 0.08), { shade: 8 });
  }),
  pea: drawing(60, 60, (pen) => paintPea(pen, 'rest')),
  'pea-dazed': drawing(60, 60, (pen) => paintPea(pen, 'dead')),
  'bee-0': drawing(48, 44, (pen) => paintBee(pen, 20)),
  'bee-1': drawing(48, 44, (pen) => paintBee(pen, 55)),
  'straggler-0': drawing(48, 44, (pen) => paintBee(pen, 20, red)),
  'straggler-1': drawing(48, 44, (pen) => paintBee(pen, 55, red)),
  'queen-0': queen(-12),
  'queen-1': queen(22),
};
