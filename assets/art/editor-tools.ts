// The editor's tools, stamps, handles and dials.
import type { Art, Drawing } from '../../src/engine/render/drawing.ts';
import type { Dial, DialName } from '../../src/entities/bricks/editor/dials.ts';
import { MACHINERY_ART, MOVER_COLOUR } from './bricks/machinery.ts';
import { lighter, PALETTE, STEEL, type Colour } from './palette.ts';
import { drawing, icon, type Pen } from './pen.ts';
import { box, oval } from './shapes.ts';

const { blue, brown, faded, green, orange, pink, red, violet, white, yellow } = PALETTE;
const FINE = { line: 2.6 };
const THIN = { line: 2 };

const BOTH_WAYS = 'M-9 0 H9 M-5 -4 L-9 0 L-5 4 M5 -4 L9 0 L5 4';
const ARROW = 'M-18 -6 H2 V-15 L19 0 L2 15 V6 H-18 Z';

const arrow = (scaleX: number, colour: string) =>
  icon((pen) => pen.at({ scaleX }, () => pen.shape(ARROW, colour, { ...FINE, shade: 3 })));

const lens = (sign: string) =>
  icon((pen) => {
    pen.line('M7 7 L18 18', { line: 6 });
    pen.shape(oval(-4, -4, 14), lighter(blue, 0.6), FINE);
    pen.line(sign, FINE);
  });

function pencil(pen: Pen): void {
  pen.at({ turn: -45 }, () => {
    pen.shape('M-12 -6 H23 V6 H-12 Z', yellow, { ...FINE, shade: 3 });
    pen.shape('M-12 -6 L-24 0 L-12 6 Z', lighter(brown, 0.5), FINE);
    pen.shape('M16 -6 H23 V6 H16 Z', pink, THIN);
  });
}

export const TOOL_ICONS = {
  paint: icon(pencil),
  line: icon((pen) => {
    for (const step of [-1, 0, 1]) pen.shape(box(14 * step, -13 * step, 16, 12, 2), red, THIN);
  }),
  fill: icon((pen) => {
    pen.at({ x: -4, y: 1, turn: 35 }, () => {
      pen.shape('M-14 -11 L-10 15 H10 L14 -11 Z', white, { ...FINE, shade: 3 });
      pen.shape(oval(0, -11, 14, 4.5), blue, FINE);
    });
    pen.shape('M17 2 Q25 15 17 17 Q9 15 17 2 Z', blue, THIN);
  }),
  move: icon((pen) => {
    for (const turn of [0, 90, 180, 270])
      pen.at({ turn }, () => pen.shape('M-7 -13 L0 -22 L7 -13 Z', green, THIN));
    pen.shape(box(0, 0, 17, 15, 3), orange, FINE);
  }),
  pan: icon((pen) => {
    const hand = `M-7 20 L-19 3 Q-17 -3 -10 4 V-14 Q-7 -19 -4 -14 V-3 V-18 Q-1 -23 3 -18 V-3 V-16
      Q7 -20 10 -15 V-1 V-9 Q14 -13 16 -8 Q17 10 11 20 Z`;
    pen.shape(hand, lighter(orange, 0.6), { line: 2.2 });
  }),
  zoom: lens('M-11 -4 H3 M-4 -11 V3'),
  whole: lens('M-11 -4 H3'),
  picture: icon((pen) => {
    const markings = (): void => {
      pen.shape('M-24 18 L-8 -3 L2 9 L9 3 L24 18 Z', green, THIN);
      pen.shape(oval(9, -7, 4.5), yellow, { line: 1.6 });
    };
    pen.shape(box(0, 0, 42, 34, 3), lighter(blue, 0.5), { ...FINE, markings });
  }),
  set: icon((pen) => {
    for (const [index, colour] of [blue, green, yellow].entries())
      pen.at({ x: 9 * index - 9, turn: 14 * index - 14 }, () =>
        pen.shape(box(0, 0, 22, 32, 3), colour, THIN),
      );
  }),
  copy: icon((pen) => {
    pen.shape(box(-5, -5, 25, 27, 3), white, FINE);
    pen.shape(box(5, 5, 25, 27, 3), blue, FINE);
  }),
  join: icon((pen) => pen.shape('M-20 -15 H4 V-6 A12 12 0 1 1 -3 8 H-20 Z', STEEL, { ...FINE, shade: 4 })),
  done: icon((pen) => pen.shape('M-19 2 L-12 -5 L-5 3 L13 -17 L20 -10 L-5 17 Z', lighter(green, 0.2), FINE)),
  less: icon((pen) => pen.line('M-13 0 H13', { line: 5 })),
  more: icon((pen) => pen.line('M-13 0 H13 M0 -13 V13', { line: 5 })),
  earlier: arrow(-1, blue),
  later: arrow(1, blue),
} satisfies Art;

const steel = (outline: string) => icon((pen) => pen.shape(outline, STEEL, { ...FINE, shade: 5 }));

function key(pen: Pen, colour: string): void {
  pen.shape(oval(0, 0, 18), colour, { ...FINE, shade: 4 });
  pen.line(`${oval(-5, 0, 4.4)} M-0.6 0 H10 M5 0 V5 M9.6 0 V4`, { line: 2.4 });
}

function door(pen: Pen, isOpen: boolean): void {
  if (isOpen) pen.line('M-12 0 H12', { ...THIN, ink: faded, dash: [4, 5] });
  else pen.shape(box(0, 0, 34, 11, 2), red, THIN);
  pen.mirrored(() => pen.shape(oval(17, 0, 6), red, THIN));
}

function well(pen: Pen, isPushing: boolean): void {
  pen.shape(oval(0, 0, 21), lighter(isPushing ? orange : violet, 0.5), { ...THIN, dash: [4, 4] });
  const chevron = isPushing ? 'M-5 -10 L0 -16 L5 -10' : 'M-5 -15 L0 -9 L5 -15';
  for (const turn of [0, 90, 180, 270]) pen.at({ turn }, () => pen.line(chevron, THIN));
  pen.fill(oval(0, 0, 3));
}

export const STAMP_ART = {
  freehand: icon((pen) => {
    pen.shape('M-20 6 C-24 -14 -6 -18 -3 -5 C4 -6 14 4 8 14 C0 24 -17 20 -20 6 Z', STEEL, {
      ...FINE,
      shade: 5,
    });
    pen.at({ x: 11, y: -9, scale: 0.62 }, () => pencil(pen));
  }),
  circle: steel(oval(0, 0, 19)),
  bar: steel('M-23 8 L19 -16 L23 -8 L-19 16 Z'),
  box: steel(box(0, 0, 40, 32, 1)),
  wedge: steel('M-20 -18 L22 17 H-20 Z'),
  cross: steel('M-4 -21 H4 V-4 H21 V4 H4 V21 H-4 V4 H-21 V-4 H-4 Z'),
  bumper: { ...MACHINERY_ART.bumper, width: 66, height: 66 },
  portal: { ...MACHINERY_ART['portal-0'], width: 64, height: 64 },
  well: icon((pen) => well(pen, false)),
  switch: icon((pen) => key(pen, red)),
  door: icon((pen) => door(pen, false)),
  march: icon((pen) => {
    pen.line('M-8 4 L-13 18 H-7 M7 4 L11 17 L17 15', FINE);
    pen.shape(box(0, -6, 36, 22, 4), green, { ...FINE, shade: 3 });
  }),
} satisfies Art;

const handle = (colour: string, sign: string, radius = 15) =>
  drawing(42, 42, (pen) => {
    pen.shape(oval(0, 0, radius), colour, { ...FINE, shadow: true });
    pen.line(sign, THIN);
  });

export const HANDLE_ART = {
  'handle-size': handle(yellow, 'M-6 -6 L6 6 M-6 0 V-6 H0 M6 0 V6 H0'),
  'handle-end': handle(yellow, 'M-5 0 H5 M0 -5 V5', 11),
  'handle-rail': handle(green, BOTH_WAYS),
  'handle-pivot': handle(pink, oval(0, 0, 2), 9),
  'handle-swing': handle(blue, 'M-7 5 Q-6 -6 6 -4 M2 -8 L7 -4 L2 0'),
  'march-tag': handle(green, 'M-7 -6 L-2 0 L-7 6 M1 -6 L6 0 L1 6', 13),
} satisfies Art;

/** A clock's face with `share` of it coloured in. */
function clock(pen: Pen, share: number, colour: string): void {
  const angle = 2 * Math.PI * Math.min(share, 0.99);
  const end = `${30 * Math.sin(angle)} ${-30 * Math.cos(angle)}`;
  const markings = (): void => {
    if (share > 0) pen.fill(`M0 0 V-30 A30 30 0 ${Number(share > 0.5)} 1 ${end} Z`, colour);
  };
  pen.shape(oval(0, 0, 18), white, { ...FINE, markings });
  pen.line('M0 0 V-17', THIN);
}

function stopwatch(pen: Pen, seconds: Dial['value'], colour: string): void {
  pen.line('M-5 -21 H5 M0 -21 V-15', { line: 3.4 });
  pen.at({ y: 3, scale: 0.95 }, () => clock(pen, Number(seconds) / 20 || 1, colour));
}

function turning(pen: Pen, way: Dial['value']): void {
  pen.at({ turn: -30 }, () => pen.shape(box(0, 0, 26, 8, 2), way === 'off' ? STEEL : MOVER_COLOUR, THIN));
  if (way === 'swing') pen.line('M-19 -9 Q0 -28 19 -9 M-19 -16 V-9 H-12 M19 -16 V-9 H12', FINE);
  else {
    const style = way === 'off' ? { ...THIN, ink: faded, dash: [3, 5] } : FINE;
    const round = 'M10 17 A20 20 0 1 1 19 -6 M12 -10 L19 -6 L22 -14';
    pen.at({ scaleX: way === 'left' ? -1 : 1 }, () => pen.line(round, style));
  }
}

const figure = (pen: Pen, value: Dial['value']): void => pen.write(`${value}`, 42, PALETTE.ink, 1);

const DIALS: Readonly<Record<DialName, (pen: Pen, value: Dial['value']) => void>> = {
  slide(pen, value) {
    const style = value === 'on' ? FINE : { ...THIN, ink: faded, dash: [3, 5] };
    pen.line('M-22 0 H22 M-16 -7 L-22 0 L-16 7 M16 -7 L22 0 L16 7', style);
    pen.shape(box(0, 0, 17, 20, 3), value === 'on' ? MOVER_COLOUR : STEEL, THIN);
  },
  'slide-time': (pen, value) => stopwatch(pen, value, green),
  turn: turning,
  'turn-time': (pen, value) => stopwatch(pen, value, pink),
  phase: (pen, value) => clock(pen, Number(value), blue),
  colour: (pen, value) => key(pen, PALETTE[value as Colour]),
  timer: (pen, value) => stopwatch(pen, value, yellow),
  door: (pen, value) => door(pen, value === 'open'),
  way(pen, value) {
    if (value === 'in' || value === 'out') well(pen, value === 'out');
    else pen.at({ scaleX: value === 'left' ? -1 : 1 }, () => pen.shape(ARROW, green, FINE));
  },
  pull: figure,
  speed: figure,
};

export const dialArt = ({ name, value }: Dial): Drawing => icon((pen) => DIALS[name](pen, value));
