import type { Art, Drawing } from '../../../src/engine/render/drawing.ts';
import { BRICK_KINDS, mustBreak, type BrickKind } from '../../../src/entities/balls/kinds.ts';
import { PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, polygon, type Point } from '../shapes.ts';

/** A cell's size, and the width of the ink line that suits it. */
export interface BrickSize {
  readonly width: number;
  readonly height: number;
  readonly line: number;
}

/** Each brick is drawn three times over, so that no cell needs a sprite scaled far from its own size. */
export const BRICK_SIZES = {
  small: { width: 14, height: 10, line: 0.9 },
  medium: { width: 32, height: 23, line: 1.9 },
  large: { width: 52, height: 37, line: 2.6 },
} satisfies Record<string, BrickSize>;

export type BrickSizeName = keyof typeof BRICK_SIZES;

/** Room around the cell for the shadow and the wobble. */
export const BRICK_MARGIN = 3;

/** Each takes half the width and half the height of the brick's body. */
interface BrickStyle {
  readonly outline: (x: number, y: number) => string;
  readonly markings?: (pen: Pen, x: number, y: number, line: number) => void;
  readonly isDashed?: boolean;
}

const rounded = (share: number) => (x: number, y: number) => box(0, 0, 2 * x, 2 * y, y * share);

/** One half of an outline, and the same half turned upside down. */
const turnedTwice = (half: readonly Point[]) => (x: number, y: number) =>
  polygon([1, -1].flatMap((turn) => half.map(([u, v]): Point => [turn * u * x, turn * v * y])));

const STYLES: Readonly<Record<BrickKind, BrickStyle>> = {
  normal: { outline: rounded(0.36) },
  solid: {
    outline: rounded(0.16),
    markings(pen, x, y, line) {
      for (let at = -x - y; at < x + 2 * y; at += Math.max(3.5, y * 0.6)) {
        pen.mirrored(() => pen.line(`M${at - y} ${y} L${at + y} ${-y}`, { line: line * 0.55 }));
      }
    },
  },
  wall: {
    outline: rounded(0.05),
    markings(pen, x, y, line) {
      const [u, v] = [x / 2, y / 3];
      const joints = `M0 ${-y} V${-v} M${-u} ${-v} V${v} M${u} ${-v} V${v} M0 ${v} V${y}`;
      pen.line(`M${-x} ${-v} H${x} M${-x} ${v} H${x} ${joints}`, { line: line * 0.65 });
    },
  },
  chaos: {
    outline: turnedTwice([
      [-1, -0.5],
      [-0.66, -1],
      [0.66, -1],
      [1, -0.5],
    ]),
    markings(pen, x, y, line) {
      const zigzag = [0.1, -0.55, 0.6, -0.25, 0.35, -0.6, 0.2].map(
        (v, i) => `${(i - 3) * x * 0.25} ${v * y}`,
      );
      pen.line(`M${zigzag.join(' L')}`, { line: line * 0.9 });
    },
  },
  invisible: { outline: rounded(0.36), isDashed: true },
  healing: { outline: rounded(1) },
  explosive: {
    outline: turnedTwice([
      [-0.84, -0.42],
      [-1, -1],
      [-0.56, -0.76],
      [-0.36, -1.04],
      [0, -0.78],
      [0.36, -1.04],
      [0.56, -0.76],
      [1, -1],
      [0.84, -0.42],
      [1.03, 0],
    ]),
  },
  growing: {
    outline: (x, y) =>
      `M${-x} ${-y} H${x - y * 1.4} Q${x} ${-y} ${x} ${y * 0.4} V${y} H${y * 1.4 - x} Q${-x} ${y} ${-x} ${-y * 0.4} Z`,
  },
};

const halfBody = ({ width, height, line }: BrickSize): Point => [
  width / 2 - line * 0.75,
  height / 2 - line * 0.75,
];

export function paintBrickFill(pen: Pen, kind: BrickKind, size: BrickSize, colour: string): void {
  const outline = STYLES[kind].outline(...halfBody(size));
  pen.at({ x: size.line * 0.9, y: size.line * 1.2 }, () => pen.fill(outline, `${PALETTE.ink}22`));
  pen.fill(outline, colour);
}

/** Everything that lies over the colour. */
export function paintBrickInk(pen: Pen, kind: BrickKind, size: BrickSize): void {
  const { outline, markings, isDashed } = STYLES[kind];
  const { line } = size;
  const [x, y] = halfBody(size);
  pen.shape(outline(x, y), isDashed ? `${PALETTE.white}88` : 'transparent', {
    line,
    dash: isDashed ? [line * 1.9, line * 2.3] : undefined,
    shade: mustBreak(kind) && !isDashed ? y * 0.36 : 0,
    markings: () => markings?.(pen, x, y, line),
  });
  if (kind === 'normal' || kind === 'growing') pen.shine(`M${-x * 0.72} ${-y * 0.54} h${x * 0.36}`, line);
}

export const paintHits = (pen: Pen, hits: number, { height, line }: BrickSize): void =>
  pen.write(String(hits), height * 0.68 + 4, PALETTE.ink, 0.25 + line * 0.2);

export const HITS = [2, 3, 4, 5, 6, 7] as const;

type Part = `fill-${BrickKind}` | `ink-${BrickKind}` | `hits-${(typeof HITS)[number]}`;

function partsOf(name: string, size: BrickSize): [string, Drawing][] {
  const cell = (draw: (pen: Pen) => void) =>
    drawing(size.width + 2 * BRICK_MARGIN, size.height + 2 * BRICK_MARGIN, draw);
  return [
    ...BRICK_KINDS.flatMap((kind): [string, Drawing][] => [
      [`${name}-fill-${kind}`, cell((pen) => paintBrickFill(pen, kind, size, PALETTE.white))],
      [`${name}-ink-${kind}`, cell((pen) => paintBrickInk(pen, kind, size))],
    ]),
    ...HITS.map((hits): [string, Drawing] => [
      `${name}-hits-${hits}`,
      drawing(size.height, size.height, (pen) => paintHits(pen, hits, size)),
    ]),
  ];
}

/** A brick is a white fill, to be tinted, under its ink. */
export const BRICK_ART = Object.fromEntries(
  Object.entries(BRICK_SIZES).flatMap(([name, size]) => partsOf(name, size)),
) as Art<`${BrickSizeName}-${Part}`>;
