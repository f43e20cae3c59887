import { paintEye } from '../../climb/monsters/face.ts';
import { loops } from '../../climb/monsters/scribble.ts';
import { snapper } from '../../climb/monsters/snapper.ts';
import { darker, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, oval, polygon, scatter } from '../../shapes.ts';

const { ink, red, violet, white, yellow } = PALETTE;
const THREAD = { line: 1.4, ink: darker(violet, 0.4) };

function paintFur(pen: Pen, rx: number, ry: number, spikiness: number, phase: number): void {
  const tufts = around(
    34,
    rx,
    ry,
    (index) => (index % 2 ? 1 - spikiness : 0.94) + scatter(index + phase) * 0.06,
  );
  pen.shape(polygon(tufts), violet, {
    shade: 9,
    markings: () => pen.at({ scaleX: rx / 74, scaleY: ry / 46 }, () => pen.line(loops(phase), THREAD)),
  });
}

function paintHorns(pen: Pen, x: number, y: number, turn: number): void {
  pen.mirrored(() =>
    pen.at({ x, y, turn }, () =>
      pen.shape('M-11 0 Q4 -10 3 -28 Q22 -14 11 8 Z', yellow, { shade: 4, line: 2.7 }),
    ),
  );
}

/** Its fur stands on end, and it grits its teeth. */
const bristling = (phase: number) =>
  drawing(152, 122, (pen) => {
    paintHorns(pen, 30, -28, -14);
    paintFur(pen, 73, 57, 0.32, phase);
    pen.mirrored(() => {
      pen.shape('M4 -6 L33 -21 C37 6 10 10 4 -6 Z', yellow, { line: 2.4 });
      pen.fill(oval(17, -5, 4), red);
      pen.line('M3 -8 L36 -25', { line: 5.5 });
    });
    pen.shape('M-27 15 Q0 9 27 15 L23 30 Q0 25 -23 30 Z', white, { line: 2.6 });
    pen.line('M-24 22 L-16 17 L-8 25 L0 15 L8 25 L16 17 L24 22', { line: 1.8 });
  });

/** Rolled into a ball, to be spun. */
const rolled = drawing(124, 124, (pen) => {
  for (const turn of [0, 120, 240])
    pen.at({ turn }, () => pen.shape('M-14 -38 Q-4 -56 22 -55 Q10 -46 14 -36 Z', yellow, { line: 2.6 }));
  paintFur(pen, 51, 51, 0.16, 7);
  pen.line('M2 0 C10 -10 -10 -16 -14 -2 C-18 18 16 24 23 2 C30 -28 -22 -38 -32 -8', { line: 3.4 });
  pen.shine('M-28 22 Q-14 38 8 36');
});

const dizzy = drawing(152, 122, (pen) => {
  paintHorns(pen, 40, -18, 42);
  pen.at({ y: 8 }, () => paintFur(pen, 70, 40, 0.12, 20));
  pen.mirrored(() => {
    pen.shape(oval(18, 0, 14), white, { line: 2.4 });
    pen.line('M18 0 c4 -3 -3 -7 -5 -1 c-2 8 11 10 13 1 c1 -6 -4 -10 -9 -9', { line: 1.8 });
  });
  pen.line('M-20 27 q5 -7 10 0 t10 0 t10 0 t10 0');
});

function paintStaple(pen: Pen): void {
  const wire = 'M13 -11 H-10 V11 H13';
  pen.line(wire, { line: 14, ink: red });
  pen.line(wire, { line: 7, ink });
  pen.line(wire, { line: 3.2, ink: white });
}

/** Riveted steel, which says that shots and stomps won't do. */
function paintArmour(pen: Pen): void {
  const plate =
    'M-108 -17 C-117 -24 -113 -38 -99 -38 C-84 -39 -80 -34 -66 -36 C-40 -42 -24 -52 -2 -45 C16 -38 20 -22 16 -10 Q-30 -22 -108 -17 Z';
  pen.shape(plate, STEEL, { shade: 6 });
  pen.line('M-76 -35 V-19 M-6 -45 Q0 -30 -4 -15', { line: 1.8 });
  pen.fill(
    `${oval(-102, -25, 2)} ${oval(-85, -25, 2)} ${oval(-69, -25, 2)} ${oval(5, -33, 2)} ${oval(8, -20, 2)}`,
  );
  pen.shine('M-102 -32 H-86', 2.6);
}

const armoured = { worn: paintArmour, size: [156, 136] } as const;

function paintEraser(pen: Pen, mood: 'rest' | 'wiggle' | 'winding'): void {
  pen.shape(
    'M-70 -46 H84 Q99 -46 96 -32 L80 36 Q77 47 66 47 H-86 Q-100 47 -97 34 L-83 -36 Q-81 -46 -70 -46 Z',
    PALETTE.pink,
    {
      shadow: true,
      shade: 11,
      markings() {
        pen.shape('M56 -60 H120 V60 H30 Z', PALETTE.blue, { line: 2.4 });
        pen.fill('M-100 -50 H100 V-38 Q70 -31 48 -38 T0 -37 T-50 -38 T-100 -34 Z', `${ink}55`);
        pen.fill(`${oval(72, -14, 2.5)} ${oval(62, 8, 1.8)} ${oval(-78, 20, 2.2)}`, `${ink}66`);
      },
    },
  );
  pen.shine('M-76 -24 L-83 6');
  for (const x of [-42, 4]) paintEye(pen, mood === 'wiggle' ? mood : 'rest', x, -13, 15);
  pen.line('M-61 -33 L-26 -20 M-12 -20 L24 -34', { line: 6 });
  if (mood === 'winding') {
    for (const x of [-58, 14]) pen.shape(oval(x, 20, 19, 17), red, { line: 2.4, shade: 4 });
    pen.shape(oval(-22, 22, 8, 9), ink);
    return;
  }
  pen.shape('M-62 10 Q-22 19 18 10 C12 46 -58 46 -62 10 Z', ink, {
    markings: () =>
      pen.fill(
        'M-62 8 h18 v15 h-14 Z M-41 8 h17 v18 h-17 Z M-21 8 h17 v18 h-17 Z M-1 8 h18 l-4 15 h-14 Z',
        white,
      ),
  });
}

export const NOTEBOOK_MONSTERS = {
  'scribble-bristling-0': bristling(0),
  'scribble-bristling-1': bristling(40),
  'scribble-rolled': rolled,
  'scribble-dizzy': dizzy,
  'armoured-0': snapper('rest', armoured),
  'armoured-1': snapper('wiggle', armoured),
  'armoured-shut': snapper('wiggle', { ...armoured, gape: -2 }),
  'armoured-loaded': snapper('rest', {
    ...armoured,
    gape: 36,
    size: [176, 172],
    held: (pen) => pen.at({ x: -70, y: -22, turn: 196 }, () => paintStaple(pen)),
  }),
  staple: drawing(54, 50, (pen) => pen.at({ scale: 1.2 }, () => paintStaple(pen))),
  'eraser-0': drawing(208, 108, (pen) => paintEraser(pen, 'rest')),
  'eraser-1': drawing(208, 108, (pen) => paintEraser(pen, 'wiggle')),
  'eraser-puffed': drawing(208, 108, (pen) => paintEraser(pen, 'winding')),
  crumb: drawing(46, 46, (pen) => {
    const roll = polygon(around(9, 16, 14, (index) => 0.82 + scatter(index) * 0.26));
    pen.line(roll, { line: 10, ink: red });
    pen.shape(roll, PALETTE.pink, { line: 2.4, shade: 4 });
    pen.line('M0 0 c4 -3 -3 -7 -6 -1 c-2 8 11 9 13 0', { line: 1.6 });
  }),
};
