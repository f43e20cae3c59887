// Turns pixels into bricks. Bricks have eight bright colours, so a cell goes by its hue or by its light, and never by both.
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { BrickColour } from '../../balls/kinds.ts';
import { cellSize, MAX_GRID_SIDE, type Level, type PlacedBrick } from '../levels/level.ts';
import { spread, type Cell, type GridSize } from './edits.ts';

/** Red, green, blue and alpha, row by row, as in `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export type Mosaic = Pick<Level, 'columns' | 'rows' | 'bricks'>;

/** By hue, with or without a plain background, or by light and dark. */
export const PICTURE_STYLES = ['cut-out', 'colours', 'shading'] as const;
export type PictureStyle = (typeof PICTURE_STYLES)[number];

/** Where no brick goes. */
const PAPER = 'paper';
type Shade = BrickColour | typeof PAPER;

/** In pixels. It leaves the ball room under the picture. */
const MAX_HEIGHT = 470;
/** Each way, in one cell. */
const SAMPLES = 5;
/** Below this spread between its channels, a pixel is a grey. */
const MIN_CHROMA = 0.11;
/** Each colour, with the hue in degrees at which it ends. */
const HUES: readonly (readonly [BrickColour, number])[] = [
  ['red', 14],
  ['orange', 41],
  ['yellow', 68],
  ['green', 168],
  ['blue', 238],
  ['violet', 298],
  ['pink', 342],
];
/** A backdrop takes at least this share of the picture's rim. */
const BACKDROP_SHARE = 0.6;

/** From the darkest to the lightest. */
const RAMP: readonly Shade[] = ['violet', 'red', 'orange', 'yellow', PAPER];
/** A picture needs shading if one colour takes this share of it, and its light varies this much. */
const MONOTONE = { share: 0.5, range: 0.15, columns: 24 };

interface Patch extends Cell {
  readonly shade: Shade;
  /** From 0 to 1. */
  readonly light: number;
}

/** Red, green, blue and alpha, each from 0 to 1. */
type Colour = readonly [number, number, number, number];

function colourAt({ data }: Pixels, index: number): Colour {
  const channel = (offset: number): number => (data[4 * index + offset] ?? 0) / 255;
  return [channel(0), channel(1), channel(2), channel(3)];
}

const lightOf = ([red, green, blue, alpha]: Colour): number =>
  alpha < 0.5 ? 1 : 0.3 * red + 0.59 * green + 0.11 * blue;

function hueOf(red: number, green: number, blue: number, most: number, chroma: number): number {
  if (most === red) return (60 * ((green - blue) / chroma) + 360) % 360;
  return 60 * (most === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma);
}

function shadeOf([red, green, blue, alpha]: Colour): Shade {
  if (alpha < 0.5) return PAPER;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  // Violet is the darkest brick, and stands for ink.
  if (most < 0.3 && most - least < 2 * MIN_CHROMA) return 'violet';
  if (most - least < MIN_CHROMA) return most > 0.78 ? PAPER : most > 0.45 ? 'blue' : 'violet';
  const hue = hueOf(red, green, blue, most, most - least);
  const colour = HUES.find(([, end]) => hue < end)?.[0] ?? 'red';
  const isPale = least > 0.55 * most;
  if (colour === 'red' && isPale) return most > 0.7 ? 'pink' : 'brown';
  if (colour === 'orange' && (most < 0.82 || isPale)) return most > 0.85 ? 'pink' : 'brown';
  return colour === 'yellow' && most < 0.55 ? 'brown' : colour;
}

function commonest(shades: readonly Shade[]): { shade: Shade; share: number } {
  const votes = new Map<Shade, number>();
  // Paper's vote counts for less, or thin lines would vanish.
  for (const shade of shades) votes.set(shade, (votes.get(shade) ?? 0) + (shade === PAPER ? 0.6 : 1));
  const [shade = PAPER, count = 0] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
  return { shade, share: count / shades.length };
}

/** The picture as large as fits `columns`, in its own proportions. A vote in each cell keeps edges crisp where a mean would muddy them. */
function patchesOf(pixels: Pixels, columns: number): { size: GridSize; patches: Patch[] } {
  const { width, height } = pixels;
  const cell = cellSize({ columns, rows: 1 });
  const mostHeight = Math.min(MAX_HEIGHT, (MAX_GRID_SIDE - 1) * cell.height);
  const scale = Math.min(PAGE_WIDTH / width, mostHeight / height);
  const size = {
    columns: Math.max(1, Math.round((width * scale) / cell.width)),
    rows: Math.max(1, Math.round((height * scale) / cell.height)),
  };
  const patches = Array.from({ length: size.columns * size.rows }, (_, index) => {
    const [column, row] = [index % size.columns, Math.floor(index / size.columns)];
    const samples = Array.from({ length: SAMPLES * SAMPLES }, (_, sample) => {
      const x = (column + ((sample % SAMPLES) + 0.5) / SAMPLES) / size.columns;
      const y = (row + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) / size.rows;
      return colourAt(pixels, Math.floor(y * height) * width + Math.floor(x * width));
    });
    const light = samples.reduce((total, sample) => total + lightOf(sample), 0) / samples.length;
    return { column, row, light, shade: commonest(samples.map(shadeOf)).shade };
  });
  return { size, patches };
}

/** The darkest and the lightest, leaving out a share at each end. */
function rangeOf(patches: readonly Patch[], spared: number): [number, number] {
  const lights = patches.map(({ light }) => light).sort((a, b) => a - b);
  const at = (share: number): number => lights[Math.floor(share * lights.length)] ?? 0;
  return [at(spared), at(1 - spared)];
}

function shaded(patches: readonly Patch[]): Patch[] {
  const [dark, bright] = rangeOf(patches, 0.02);
  return patches.map((patch) => {
    const step = Math.round(((RAMP.length - 1) * (patch.light - dark)) / (bright - dark || 1));
    return { ...patch, shade: RAMP[clamp(step, 0, RAMP.length - 1)] as Shade };
  });
}

function cutOut(patches: readonly Patch[], size: GridSize): readonly Patch[] {
  const patchAt = ({ column, row }: Cell): Patch => patches[row * size.columns + column] as Patch;
  const rim = patches.filter(
    ({ column, row }) => column === 0 || row === 0 || column === size.columns - 1 || row === size.rows - 1,
  );
  const { shade, share } = commonest(rim.map((patch) => patch.shade));
  if (share < BACKDROP_SHARE) return patches;
  const backdrop = new Set(spread(size, rim, (cell) => patchAt(cell).shade === shade).map(patchAt));
  return patches.filter((patch) => !backdrop.has(patch));
}

/** By hue, a photograph of a tabby cat would be one brown slab. */
export function styleFor(pixels: Pixels): PictureStyle {
  const { patches } = patchesOf(pixels, MONOTONE.columns);
  const { shade, share } = commonest(patches.map((patch) => patch.shade));
  const [dark, bright] = rangeOf(
    patches.filter((patch) => patch.shade === shade),
    0.1,
  );
  return shade !== PAPER && share > MONOTONE.share && bright - dark > MONOTONE.range ? 'shading' : 'cut-out';
}

/** Centred, under one empty row. */
export function mosaicOf(pixels: Pixels, columns: number, style: PictureStyle): Mosaic {
  const { size, patches } = patchesOf(pixels, columns);
  const styled =
    style === 'shading' ? shaded(patches) : style === 'cut-out' ? cutOut(patches, size) : patches;
  const left = Math.floor((columns - size.columns) / 2);
  const bricks = styled.flatMap(({ column, row, shade }): PlacedBrick[] =>
    shade === PAPER
      ? []
      : [{ kind: 'normal', health: 1, colour: shade, column: column + left, row: row + 1 }],
  );
  return { columns, rows: size.rows + 1, bricks };
}
