import { paintEye, paintTongue, type Mood } from '../../climb/monsters/face.ts';
import { darker, lighter, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';

const { blue, brown, ink, orange, pink, red, white, yellow } = PALETTE;
/** The rim of whatever hurts. */
const DANGER = { line: 9, ink: red };

function paintScowl(pen: Pen, mood: Mood, apart: number, radius: number): void {
  for (const side of [-1, 1]) paintEye(pen, mood, side * apart, 0, radius);
  if (mood !== 'dead')
    pen.mirrored(() => pen.line(`M2 ${-radius * 0.6} L${apart + radius} ${-radius * 1.3}`, { line: 4.5 }));
}

function paintTeeth(pen: Pen, y: number, width: number): void {
  pen.shape(box(0, y, width, 11, 4), white, { line: 2 });
  for (let x = 7 - width / 2; x < width / 2 - 2; x += 7) pen.line(`M${x} ${y - 5} v10`, { line: 1.3 });
}

/** `kick` is the turn of its pencil leg, in degrees. Without one, that leg is drawn apart, as it swings. */
const compass = (mood: Mood, lean: number, kick?: number) =>
  drawing(132, 136, (pen) => {
    pen.at({ y: -14, turn: lean }, () => {
      pen.line('M0 50 V72');
      pen.shape('M-9 0 H9 L4 55 H-4 Z', STEEL, { line: 2.6, shade: 3 });
    });
    if (kick !== undefined) {
      pen.at({ y: -14, turn: -kick }, () => {
        pen.shape('M-7 36 H7 V56 L0 71 L-7 56 Z', lighter(brown, 0.5), { line: 2.4 });
        pen.fill('M-3 64 H3 L0 72 Z');
        pen.shape(box(0, 46, 14, 20, 1), red, { line: 2.2 });
        pen.shape('M-9 0 H9 L8 40 H-8 Z', STEEL, { line: 2.6, shade: 3 });
      });
    }
    pen.shape(box(0, -55, 14, 20, 4), yellow, { line: 2.4 });
    pen.line('M-6 -59 H6 M-6 -54 H6', { line: 1.3 });
    pen.shape(oval(0, -20, 33, 30), pink, { shade: 6 });
    pen.at({ y: -25 }, () => paintScowl(pen, mood, 13, 11));
    if (mood === 'dead') paintTongue(pen, 2, -6);
    else paintTeeth(pen, -4, 28);
  });

/** It faces left. `gape` is how far its mouth is open, in pixels. */
const tape = (mood: Mood, gape: number) =>
  drawing(128, 104, (pen) => {
    pen.shape(`M-40 22 H-56 V${36 + gape / 3} H-51 V33 H-40 Z`, yellow, { line: 2.2 });
    pen.shape(box(-8, -42, 26, 12, 4), red, { line: 2.4 });
    pen.shape('M-46 42 V-4 C-46 -54 50 -54 50 0 Q50 42 20 42 Z', STEEL, { shadow: true, shade: 8 });
    for (const [x, y] of [
      [-35, -16],
      [-18, -32],
      [22, -31],
      [40, -10],
      [39, 20],
      [20, 35],
    ] as const)
      pen.fill(oval(x, y, 2.2));
    pen.shape(oval(3, -3, 30, 27), orange, { line: 2.4, shade: 4 });
    pen.at({ x: 1, y: -4 }, () => paintScowl(pen, mood, 12, 10.5));
    pen.shape(`M-47 ${24 - gape} L${-10 + gape} 26 L-47 ${32 + gape / 2} Z`, ink, { line: 2 });
    pen.fill(`M-44 ${25 - gape} l4 7 l4 -5 l4 6 l4 -4 Z`, white);
    pen.shine('M-30 -27 Q-22 -36 -10 -38', 2.6);
  });

const blade = drawing(214, 40, (pen) => {
  const steel = 'M100 -7 H-97 V13 H-91 V7 H100 Z';
  pen.line(steel, DANGER);
  pen.shape(steel, yellow, { line: 2.2 });
  for (let mark = 0; mark < 23; mark++) pen.line(`M${mark * 8 - 84} -7 v${mark % 5 ? 4 : 9}`, { line: 1.3 });
});

function paintStripes(pen: Pen, y: number): void {
  for (let x = -90; x < 90; x += 22) pen.fill(`M${x} ${y + 14} l14 -14 h11 l-14 14 Z`);
}

const crane = (mood: Mood, isStraining: boolean) =>
  drawing(172, 132, (pen) => {
    pen.mirrored(() => {
      pen.shape(box(46, -42, 14, 24, 2), STEEL, { line: 2.4 });
      pen.shape(oval(46, -50, 13), darker(STEEL, 0.5));
      pen.fill(oval(46, -50, 4), white);
    });
    pen.shape('M-13 -36 C-13 -60 13 -60 13 -36 Z', isStraining ? red : lighter(orange, 0.3), { line: 2.4 });
    pen.shape(oval(0, 48, 22, 14), STEEL, { line: 2.6 });
    pen.shape('M-64 -36 H64 L77 -20 V38 L66 48 H-66 L-77 38 V-20 Z', isStraining ? orange : yellow, {
      shadow: true,
      shade: 9,
      markings: () => paintStripes(pen, 35),
    });
    pen.shape(box(0, -9, 104, 42, 9), lighter(blue, 0.5), { line: 2.4 });
    pen.at({ y: -6 }, () => paintScowl(pen, mood, 22, 15));
    pen.at({ y: 23, scale: isStraining ? 1.5 : 1.2 }, () => paintTeeth(pen, 0, 56));
    pen.mirrored(() => pen.line('M60 -12 h9 M60 -4 h9 M60 4 h9', { line: 2 }));
  });

/** One bay of the jib. */
const jib = drawing(94, 44, (pen) => {
  for (const style of [{ line: 9 }, { line: 4, ink: yellow }]) {
    pen.line('M-45 15 L-22 -15 L0 15 L22 -15 L45 15', { ...style, line: style.line - 1.5 });
    pen.line('M-60 -15 H60 M-60 15 H60', style);
  }
});

const girder = drawing(116, 46, (pen) => {
  pen.line(box(0, 0, 100, 28, 1), DANGER);
  pen.shape(box(0, 0, 92, 24, 1), darker(red, 0.2), { line: 2.4 });
  for (const y of [-11, 11]) pen.shape(box(0, y, 102, 7, 1), lighter(red, 0.25), { line: 2.2 });
  for (const x of [-36, -18, 0, 18, 36]) pen.fill(oval(x, 0, 2.6), white);
});

const ball = drawing(80, 80, (pen) => {
  pen.line(oval(0, 0, 33), DANGER);
  pen.shape(oval(0, 0, 33), lighter(STEEL, 0.2), { shade: 12 });
  pen.shine('M-23 -8 Q-20 -20 -8 -24');
  pen.line('M16 -28 L10 -16 L18 -10 L13 -2', { line: 1.8 });
});

/** It points right. */
const lead = drawing(64, 42, (pen) => {
  const stub = 'M-26 -13 H2 L26 0 L2 13 H-26 Z';
  pen.line(stub, DANGER);
  pen.shape(stub, lighter(brown, 0.5), { line: 2.4 });
  pen.shape('M-26 -13 H2 Q-4 -6 2 0 Q-4 6 2 13 H-26 Z', red, { line: 2.2 });
  pen.fill('M14 -6.5 L26 0 L14 6.5 Z');
});

export const BLUEPRINT_MONSTERS = {
  'compass-0': compass('rest', 20, 20),
  'compass-1': compass('wiggle', 15, 27),
  'compass-poised-0': compass('rest', 0, 56),
  'compass-poised-1': compass('wiggle', 0, 60),
  'compass-drawing': compass('wiggle', 0),
  'compass-dead': compass('dead', 48, 48),
  'compass-leg': drawing(120, 22, (pen) => pen.shape('M-57 -8 L57 -5 V5 L-57 8 Z', STEEL, { line: 2.4 })),
  lead,
  'tape-0': tape('rest', 0),
  'tape-1': tape('wiggle', 2),
  'tape-agape': tape('rest', 10),
  'tape-dead': tape('dead', 6),
  blade,
  'crane-0': crane('rest', false),
  'crane-1': crane('wiggle', false),
  'crane-straining': crane('rest', true),
  jib: { ...jib, width: 90, bleeds: true },
  girder,
  'wrecking-ball': ball,
  link: drawing(24, 16, (pen) => {
    pen.line(oval(0, 0, 9, 4.5), { line: 5 });
    pen.line(oval(0, 0, 9, 4.5), { line: 2, ink: white });
  }),
};
