import { paintTongue } from '../../climb/monsters/face.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, cross, oval, polygon } from '../../shapes.ts';

const { blue, green, ink, orange, pink, red, white, yellow } = PALETTE;
const LUNA = lighter(mix(green, blue, 0.15), 0.45);
const FUR = darker(orange, 0.08);
const SOCK = lighter(yellow, 0.85);
const SHEET = lighter(blue, 0.88);

type Gaze = 'sly' | 'wide' | 'dead';

/** A pair of the eyes that shine in the dark, `apart` from the middle. */
function paintEyes(pen: Pen, gaze: Gaze, apart = 13): void {
  pen.mirrored(() =>
    pen.at({ x: apart }, () => {
      const lid = gaze === 'sly' ? 'M-9 1 L10 -6 C12 11 -7 12 -9 1 Z' : oval(0, 1, 10);
      pen.shape(lid, gaze === 'dead' ? white : yellow, { line: 2 });
      if (gaze === 'dead') pen.line(cross(0, 1, 4), { line: 2.6 });
      else pen.fill(gaze === 'sly' ? oval(1, 2.5, 2, 5) : oval(-1, 1, 5.5), gaze === 'sly' ? ink : red);
    }),
  );
}

/** A luna moth. `spread` is how far its wings are open, from 0 to 1. */
const moth = (spread: number, gaze: Gaze) =>
  drawing(140, 124, (pen) => {
    pen.mirrored(() => {
      pen.at({ y: -8, turn: 30 * (1 - spread), scaleX: 0.55 + 0.45 * spread }, () => {
        pen.shape('M6 4 C30 0 54 10 44 28 Q34 36 39 58 Q26 62 24 42 Q8 32 6 4 Z', LUNA, { shade: 5 });
        pen.shape('M6 -10 Q30 -38 66 -36 C64 -8 52 14 8 10 Z', LUNA, {
          shade: 5,
          markings: () => pen.line('M6 -10 Q30 -38 66 -36', { line: 12, ink: pink }),
        });
        pen.shape(oval(44, -11, 8), yellow, { line: 2 });
        pen.fill('M44 -17 a6 6 0 0 1 0 12 a9 9 0 0 0 0 -12 Z');
        pen.shape(oval(31, 21, 4), orange, { line: 1.6 });
      });
      pen.shape('M6 -28 C2 -44 14 -54 26 -53 C26 -40 18 -32 6 -28 Z', orange, { line: 2 });
      pen.line('M7 -29 L21 -48 M10 -43 L13 -37 L19 -37', { line: 1.3 });
    });
    pen.shape(oval(0, 18, 13, 21), white, { shade: 4 });
    pen.line('M-12 21 q12 6 24 0 M-9 30 q9 5 18 0', { line: 1.5 });
    pen.at({ y: -9 }, () => {
      pen.shape(polygon(around(26, 29, 25, (index) => (index % 2 ? 0.84 : 1))), white, {
        line: 2.6,
        shade: 4,
      });
      pen.at({ y: -3 }, () => paintEyes(pen, gaze, 11));
      pen.line('M-9 12 Q0 8 9 12', { line: 2.4 });
      pen.mirrored(() => pen.shape('M2 11 L5 18 L8 12 Z', white, { line: 1.5 }));
    });
  });

function paintCatHead(pen: Pen, gaze: Gaze): void {
  const skull =
    'M-27 -8 L-30 -34 L-11 -21 Q0 -24 11 -21 L30 -34 L27 -8 L35 6 L28 8 Q22 23 0 23 Q-22 23 -28 8 L-35 6 Z';
  pen.shape(skull, FUR);
  pen.line('M0 -22 v9 M-7 -21 l1 6 M7 -21 l-1 6', { line: 2.2 });
  pen.mirrored(() => {
    pen.fill('M16 -19 L26 -26 L24 -12 Z', pink);
    pen.line('M15 12 L42 10 M15 15 L39 20', { line: 1.4, ink: white });
  });
  pen.at({ y: -4 }, () => paintEyes(pen, gaze));
  pen.shape(oval(0, 14, 12, 8), SOCK, { line: 0 });
  pen.fill('M-4 7 H4 L0 12 Z', pink);
  if (gaze === 'dead') paintTongue(pen, 2, 16);
  else if (gaze === 'sly') pen.line('M-9 14 q5 5 9 -1 q4 6 9 1', { line: 1.6 });
  else
    pen.shape('M-9 13 H9 C8 26 -8 26 -9 13 Z', red, {
      line: 1.8,
      markings: () => pen.fill('M-8 13 l3 7 l3 -7 h4 l3 7 l3 -7 Z', white),
    });
}

/** A tail or a leg, with a pale tip at (x, y). */
function paintLimb(pen: Pen, path: string, x: number, y: number): void {
  pen.line(`${path} ${x} ${y}`, { line: 14 });
  pen.line(`${path} ${x} ${y}`, { line: 8.5, ink: FUR });
  pen.shape(oval(x, y, 7.5, 6.5), SOCK, { line: 2.2 });
}

const sitting = (swish: number, gaze: Gaze) =>
  drawing(124, 108, (pen) => {
    paintLimb(pen, `M26 34 C60 36 ${34 + swish} 0`, 48 - swish / 2, -14);
    pen.shape('M-22 0 C-34 20 -32 41 -22 41 H26 C42 38 36 4 12 -4 Z', FUR);
    pen.fill('M-18 4 Q-8 44 6 4 Z', SOCK);
    for (const x of [-17, 3]) pen.shape(oval(x, 37, 9, 6), SOCK, { line: 2.2 });
    pen.at({ x: -6, y: -14 }, () => paintCatHead(pen, gaze));
  });

const crouching = (wiggle: number) =>
  drawing(136, 116, (pen) => {
    paintLimb(pen, `M38 0 Q${56 - wiggle} -20`, 44 + wiggle, -47);
    pen.shape(
      `M-20 40 L-14 4 l8 -3 l2 -11 l8 4 l6 -12 l7 7 l9 -9 l4 10 C${60 + wiggle} -12 56 30 44 41 Z`,
      FUR,
    );
    for (const x of [-46, 2, 40]) pen.shape(oval(x, 38, 10, 6), SOCK, { line: 2.2 });
    pen.at({ x: -21, y: 12 }, () => paintCatHead(pen, 'wide'));
  });

const leaping = drawing(160, 96, (pen) => {
  paintLimb(pen, 'M34 -6 Q58 -8', 68, -30);
  paintLimb(pen, 'M30 8 Q44 24', 62, 26);
  pen.shape(oval(8, 2, 38, 19), FUR);
  paintLimb(pen, 'M-14 10 Q-26 30', -42, 34);
  paintLimb(pen, 'M-24 6 Q-46 24', -64, 22);
  pen.line('M-70 19 l-7 -2 M-70 25 l-7 2 M-48 35 l-7 2 M-45 39 l-4 5', { line: 2, ink: white });
  pen.at({ x: -30, y: -8, turn: -8 }, () => paintCatHead(pen, 'wide'));
});

function paintSheet(pen: Pen, ripple: number, girth = 1): void {
  const hem = `Q${60 + ripple} 74 40 ${56 + ripple} Q${30 - ripple} 80 12 ${60 - ripple} Q${-4 + ripple} 82 -18 ${60 + ripple} Q${-36 - ripple} 78 -44 56 Q-58 68 -68 ${62 - ripple}`;
  pen.at({ scaleX: girth }, () => {
    pen.shape(`M-52 -12 C-54 -88 56 -88 54 -12 Q54 26 66 54 ${hem} Q-50 30 -52 -12 Z`, SHEET, {
      shade: 10,
      markings() {
        pen.line('M-34 34 q-1 12 -7 20 M26 38 q1 10 6 17', { line: 1.5, ink: blue });
        pen.at({ x: 30, y: -50, turn: 30 }, () => {
          pen.shape('M-9 -8 H9 V8 H-9 Z', lighter(pink, 0.3), { line: 1.5, dash: [3, 3] });
        });
      },
    });
  });
}

function paintGlare(pen: Pen): void {
  pen.mirrored(() => {
    pen.shape('M7 -24 L34 -38 C40 -6 10 -4 7 -24 Z', ink, { line: 2 });
    pen.fill(oval(21, -20, 4.5), yellow);
  });
}

const prowling = (ripple: number) =>
  drawing(180, 156, (pen) => {
    paintSheet(pen, ripple);
    pen.mirrored(() =>
      pen.at({ x: 46, y: 6, turn: ripple * 2 }, () =>
        pen.shape('M0 -10 Q14 -32 30 -26 Q40 -18 35 -4 L29 -12 L26 -1 L20 -9 Q14 10 0 14', SHEET),
      ),
    );
    paintGlare(pen);
    pen.shape('M-29 2 Q0 14 29 2 C24 44 -24 44 -29 2 Z', ink, {
      markings() {
        pen.fill(oval(4, 34, 15, 10), pink);
        pen.mirrored(() => pen.fill('M9 6 L15 19 L22 3 Z', white));
      },
    });
  });

/** Its hands are over its eyes, or one is lowered to peek. */
const hiding = (peeks: boolean) =>
  drawing(144, 156, (pen) => {
    paintSheet(pen, 0);
    if (peeks) paintGlare(pen);
    pen.mirrored(() => pen.fill(oval(33, 6, 12, 7), pink));
    for (const side of [-1, 1]) {
      pen.at({ scaleX: side, y: peeks && side > 0 ? 28 : 0 }, () => {
        pen.shape('M52 4 C20 0 2 -8 4 -26 C8 -46 40 -44 53 -22', SHEET);
        pen.line('M6 -29 l11 6 M13 -37 l10 8', { line: 1.8 });
      });
    }
    pen.line(peeks ? 'M-22 14 Q-10 28 6 22' : 'M-14 20 q4 -6 7 0 t7 0 t7 0 t7 0', { line: 2.6 });
  });

const puffed = drawing(164, 156, (pen) => {
  paintSheet(pen, 3, 1.12);
  paintGlare(pen);
  pen.mirrored(() => pen.shape('M22 -2 C60 -20 76 38 24 32', lighter(pink, 0.4), { shade: 4 }));
  pen.shape(oval(0, 18, 10, 12), ink);
});

const wisp = (flick: number) =>
  drawing(60, 44, (pen) => {
    const flame = `M10 -13 C28 -12 28 12 10 13 Q-6 14 -18 ${8 + flick} L-10 3 L-24 ${-flick} L-9 -4 L-14 ${-11 + flick} Z`;
    pen.line(flame, { line: 9, ink: red });
    pen.shape(flame, lighter(blue, 0.4), { line: 2.2 });
    pen.fill(oval(11, 0, 8), white);
    pen.fill(`${oval(13, -4, 2.2)} ${oval(13, 4, 2.2)}`);
  });

export const NIGHT_MONSTERS = {
  'luna-0': moth(0.8, 'sly'),
  'luna-1': moth(0.45, 'sly'),
  'luna-spread': moth(1, 'wide'),
  'luna-beat': moth(0.25, 'wide'),
  'luna-dead': moth(0.3, 'dead'),
  'cat-0': sitting(0, 'sly'),
  'cat-1': sitting(16, 'sly'),
  'cat-crouched-0': crouching(-6),
  'cat-crouched-1': crouching(6),
  'cat-leaping': leaping,
  'cat-dead': sitting(8, 'dead'),
  'ghost-0': prowling(-4),
  'ghost-1': prowling(4),
  'ghost-hiding': hiding(false),
  'ghost-peeking': hiding(true),
  'ghost-puffed': puffed,
  'wisp-0': wisp(-3),
  'wisp-1': wisp(3),
  eyes: drawing(54, 26, (pen) => pen.at({ y: -2 }, () => paintEyes(pen, 'sly'))),
};
