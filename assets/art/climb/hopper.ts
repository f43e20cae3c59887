import type { Art, Drawing } from '../../../src/engine/render/drawing.ts';
import { lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { oval } from '../shapes.ts';

export interface Costume {
  readonly body: string;
  readonly scarf: string;
  readonly shoes: string;
  /** Each of these is painted about the hopper's centre. The hat comes off for the propeller hat. */
  readonly hat?: (pen: Pen) => void;
  readonly face?: (pen: Pen) => void;
  readonly back?: (pen: Pen) => void;
  /** Stripes or spots, cut to the body. */
  readonly markings?: (pen: Pen) => void;
}

export const INK_DROP: Costume = { body: PALETTE.hopper, scarf: PALETTE.red, shoes: PALETTE.yellow };

/** Where the scarf's tail joins the hopper, from the hopper's centre. */
export const SCARF_KNOT = { x: -32, y: 14 };

interface Leg {
  readonly path: string;
  readonly shoe: { readonly x: number; readonly y: number; readonly turn: number };
}

interface Pose {
  readonly body: string;
  readonly legs: readonly Leg[];
  readonly face: (pen: Pen) => void;
}

const EYES = [
  { x: 1, y: -9, rx: 9.5, ry: 11 },
  { x: 20, y: -9, rx: 8.5, ry: 10.5 },
];
const BELLY = 'C34 19 20 28 0 28 C-20 28 -33 19 -33 2';
const FINE = { line: 2.2 };

function openEyes(pen: Pen): void {
  for (const { x, y, rx, ry } of EYES) pen.shape(oval(x, y, rx, ry), PALETTE.white, FINE);
}

function openMouth(pen: Pen, path: string): void {
  pen.shape(path, PALETTE.ink, {
    line: 1.8,
    markings: () => pen.fill(oval(11, 13.5, 4.5, 3.8), PALETTE.pink),
  });
}

const POSES = {
  rise: {
    body: `M-9 -50 C12 -42 34 -22 34 2 ${BELLY} C-33 -20 -8 -30 -9 -50 Z`,
    legs: [
      { path: 'M-9 26 Q-10 30 -13 33', shoe: { x: -12, y: 35, turn: 28 } },
      { path: 'M10 26 Q11 30 9 33', shoe: { x: 11, y: 35, turn: 20 } },
    ],
    face(pen) {
      openEyes(pen);
      openMouth(pen, 'M4 5 Q11 7 18 4.5 Q17 13 11 13 Q5 13 4 5 Z');
    },
  },
  fall: {
    body: `M5 -52 C8 -32 34 -22 34 2 ${BELLY} C-33 -24 -10 -32 5 -52 Z`,
    legs: [
      { path: 'M-10 26 Q-14 29 -15 34', shoe: { x: -15, y: 35, turn: -6 } },
      { path: 'M10 26 Q15 28 16 33', shoe: { x: 19, y: 34.5, turn: -14 } },
    ],
    face(pen) {
      openEyes(pen);
      pen.line('M5 6.5 Q11 12 17 6', { line: 2.4 });
    },
  },
  crouch: {
    body: 'M-7 -42 C12 -38 38 -20 38 6 C38 23 22 31 0 31 C-22 31 -37 23 -37 6 C-37 -18 -8 -26 -7 -42 Z',
    legs: [
      { path: 'M-14 28 L-20 34', shoe: { x: -20, y: 35, turn: 0 } },
      { path: 'M14 28 L20 34', shoe: { x: 22, y: 35, turn: 0 } },
    ],
    face(pen) {
      openEyes(pen);
      pen.line('M3 6 Q11 12 19 5.5', { line: 2.4 });
    },
  },
  shoot: {
    body: `M-15 -47 C10 -44 34 -22 34 2 ${BELLY} C-33 -18 -11 -28 -15 -47 Z`,
    legs: [
      { path: 'M-9 26 Q-13 29 -16 33', shoe: { x: -15, y: 35, turn: 12 } },
      { path: 'M10 26 Q15 27 17 32', shoe: { x: 20, y: 33, turn: -22 } },
    ],
    face(pen) {
      openEyes(pen);
      pen.line('M-7 -25 L7 -21 M15 -21 L25 -24');
      pen.shape(oval(13, 8, 7, 6.5), PALETTE.pink, FINE);
      pen.fill(oval(13.8, 7.6, 3, 3.2));
    },
  },
  hurt: {
    body: `M-4 -34 L1 -49 L8 -35 L19 -41 L18 -28 C27 -20 34 -11 34 2 ${BELLY} C-33 -11 -26 -19 -17 -27 L-19 -42 Z`,
    legs: [
      { path: 'M-11 26 Q-18 28 -22 30', shoe: { x: -25, y: 31, turn: 40 } },
      { path: 'M11 26 Q18 29 23 29', shoe: { x: 27, y: 29, turn: -50 } },
    ],
    face(pen) {
      openEyes(pen);
      pen.line('M-4 -14 L5 -9 L-4 -4 M24 -14 L16 -9 L24 -4', { line: 2.8 });
      openMouth(pen, 'M3 12 Q4 4 11 4 Q18 4 19 11 Q11 13 3 12 Z');
    },
  },
} satisfies Record<string, Pose>;

function paintPose(pen: Pen, pose: Pose, costume: Costume): void {
  for (const { path, shoe } of pose.legs) {
    pen.line(path, { line: 3.6 });
    pen.at(shoe, () => pen.shape('M-8 2 C-9 -6 9 -7 10 1 C10 5 -7 5 -8 2 Z', costume.shoes, FINE));
  }
  pen.shape(pose.body, costume.body, {
    shadow: true,
    shade: 5,
    markings() {
      costume.markings?.(pen);
      const blush = `${PALETTE.pink}b0`;
      pen.fill(oval(-10, 5, 5, 3), blush);
      pen.fill(oval(28, 4.5, 3.5, 2.6), blush);
    },
  });
  pen.shine('M-25 -3 Q-24 -13 -17 -20', 4);
  pen.at({ scaleX: pose === POSES.crouch ? 1.1 : 1 }, () => {
    pen.shape('M-32 9 Q0 23 33 9 Q35 14 30 18 Q0 33 -30 18 Q-34 14 -32 9 Z', costume.scarf, { line: 2.6 });
    pen.line('M-22 17.5 Q-16 20 -9 21', { line: 1.2 });
  });
  pose.face(pen);
}

function paintPupils(pen: Pen): void {
  for (const { x, y } of EYES) {
    pen.fill(oval(x, y, 4.7, 5.5));
    pen.fill(oval(x + 1.5, y - 2.2, 1.7), PALETTE.white);
  }
}

function paintLids(pen: Pen, costume: Costume): void {
  for (const { x, y, rx, ry } of EYES) {
    pen.shape(oval(x, y, rx, ry), lighter(costume.body, 0.12), FINE);
    pen.line(`M${x - rx + 1} ${y + 1} Q${x} ${y + 8} ${x + rx - 1} ${y + 1}`, FINE);
  }
}

const TAILS = [
  'M0 -3 C-9 -13 -20 -2 -33 -9 L-28 0 L-35 6 C-21 12 -11 2 0 4 Z',
  'M0 -3 C-11 -4 -20 -11 -35 -3 L-28 3 L-32 11 C-21 3 -11 9 0 4 Z',
  'M0 -3 C-10 1 -22 -3 -34 -13 L-31 -3 L-38 1 C-24 10 -11 11 0 4 Z',
] as const;

function paintTail(pen: Pen, tail: string, { scarf }: Costume): void {
  pen.at({ turn: -42, scale: 0.66 }, () => pen.shape(tail, scarf, { line: 3.7, shade: 20 }));
  pen.shape(tail, scarf, { line: 2.5 });
  pen.shape(oval(-2, 0, 5, 5.5), scarf, { line: 2.5 });
}

/** The whole hopper in one piece, for icons. */
export function paintHopper(pen: Pen, costume = INK_DROP): void {
  costume.back?.(pen);
  pen.at(SCARF_KNOT, () => paintTail(pen, TAILS[0], costume));
  paintPose(pen, POSES.rise, costume);
  pen.at({ x: 2, y: -2 }, () => paintPupils(pen));
  costume.face?.(pen);
  costume.hat?.(pen);
}

/** Every part but the scarf's tail is drawn at the hopper's centre. */
export function hopperArt(costume: Costume) {
  const body = (pose: Pose) => drawing(88, 112, (pen) => paintPose(pen, pose, costume));
  const tail = (path: string) => drawing(84, 50, (pen) => paintTail(pen, path, costume));
  const extra = (width: number, height: number, paint?: (pen: Pen) => void) =>
    paint ? drawing(width, height, paint) : drawing(1, 1, () => undefined);
  return {
    'hopper-hat': extra(96, 148, costume.hat),
    'hopper-face': extra(96, 64, costume.face),
    'hopper-back': extra(132, 96, costume.back),
    'hopper-rise': body(POSES.rise),
    'hopper-fall': body(POSES.fall),
    'hopper-crouch': body(POSES.crouch),
    'hopper-shoot': body(POSES.shoot),
    'hopper-hurt': body(POSES.hurt),
    'hopper-pupils': drawing(56, 34, paintPupils),
    'hopper-blink': drawing(64, 46, (pen) => paintLids(pen, costume)),
    'scarf-0': tail(TAILS[0]),
    'scarf-1': tail(TAILS[1]),
    'scarf-2': tail(TAILS[2]),
  };
}

export type HopperPart = keyof ReturnType<typeof hopperArt>;

/** A further hopper for the same sheet: each part's name starts with `prefix`. */
export function prefixedHopperArt<Prefix extends string>(prefix: Prefix, costume: Costume) {
  const parts = Object.entries(hopperArt(costume)).map(([name, part]) => [prefix + name, part]);
  return Object.fromEntries(parts) as Art<`${Prefix}${HopperPart}`>;
}

/** The whole hopper, for menus. */
export const portrait = (costume: Costume): Drawing =>
  drawing(110, 120, (pen) => pen.at({ x: 9, y: 13, scale: 0.94 }, () => paintHopper(pen, costume)));
