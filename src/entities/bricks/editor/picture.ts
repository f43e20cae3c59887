// Turns pixels into bricks. Bricks have eight bright colours, so hue counts for more than shade.
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { BrickColour } from '../../balls/kinds.ts';
import { cellSize, MAX_GRID_SIDE, type Level, type PlacedBrick } from '../levels/level.ts';
import { spread, type Cell } from './edits.ts';

/** Red, green, blue and alpha, row by row, as in `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export type Mosaic = Pick<Level, 'columns' | 'rows' | 'bricks'>;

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

function hueOf(red: number, green: number, blue: number, most: number, chroma: number): number {
  if (most === red) return (60 * ((green - blue) / chroma) + 360) % 360;
  return 60 * (most === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma);
}

function shadeAt({ data }: Pixels, index: number): Shade {
  const channel = (offset: number): number => (data[4 * index + offset] ?? 0) / 255;
  const [red, green, blue] = [channel(0), channel(1), channel(2)];
  if (channel(3) < 0.5) return PAPER;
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
export function mosaicOf(pixels: Pixels, columns: number, keepsBackdrop: boolean): Mosaic {
  const { width, height } = pixels;
  const cell = cellSize({ columns, rows: 1 });
  const mostHeight = Math.min(MAX_HEIGHT, (MAX_GRID_SIDE - 1) * cell.height);
  const scale = Math.min(PAGE_WIDTH / width, mostHeight / height);
  const size = {
    columns: Math.max(1, Math.round((width * scale) / cell.width)),
    rows: Math.max(1, Math.round((height * scale) / cell.height)),
  };
  const cells = Array.from({ length: size.columns * size.rows }, (_, index) => {
    const [column, row] = [index % size.columns, Math.floor(index / size.columns)];
    const samples = Array.from({ length: SAMPLES * SAMPLES }, (_, sample) => {
      const x = (column + ((sample % SAMPLES) + 0.5) / SAMPLES) / size.columns;
      const y = (row + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) / size.rows;
      return shadeAt(pixels, Math.floor(y * height) * width + Math.floor(x * width));
    });
    return { column, row, shade: commonest(samples).shade };
  });

  const indexOf = ({ column, row }: Cell): number => row * size.columns + column;
  const rim = cells.filter(
    ({ column, row }) => column === 0 || row === 0 || column === size.columns - 1 || row === size.rows - 1,
  );
  const backdrop = commonest(rim.map(({ shade }) => shade));
  const isCut = !keepsBackdrop && backdrop.share >= BACKDROP_SHARE;
  const cut = new Set(
    spread(size, isCut ? rim : [], (each) => cells[indexOf(each)]?.shade === backdrop.shade).map(indexOf),
  );

  const left = Math.floor((columns - size.columns) / 2);
  const bricks = cells.flatMap(({ column, row, shade }, index): PlacedBrick[] =>
    shade === PAPER || cut.has(index)
      ? []
      : [{ kind: 'normal', health: 1, colour: shade, column: column + left, row: row + 1 }],
  );
  return { columns, rows: size.rows + 1, bricks };
}
