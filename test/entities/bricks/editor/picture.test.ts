import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PALETTE } from '../../../../assets/art/palette.ts';
import { BRICK_COLOURS } from '../../../../src/entities/balls/kinds.ts';
import { mosaicOf, styleFor } from '../../../../src/entities/bricks/editor/picture.ts';
import { pictureSize } from '../../../../src/entities/bricks/editor/picture-size.ts';
import { cellSize, MAX_GRID_SIDE } from '../../../../src/entities/bricks/levels/level.ts';

/** `colourAt` gives `#rrggbb`, or nothing where the picture is clear. */
function painted(width, height, colourAt) {
  const data = Array.from({ length: width * height }, (_, at) => {
    const colour = colourAt(at % width, Math.floor(at / width));
    return colour ? [...Buffer.from(colour.slice(1), 'hex'), 255] : [0, 0, 0, 0];
  }).flat();
  return { width, height, data };
}
const disc = (backdrop) =>
  painted(100, 100, (x, y) => (Math.hypot(x - 50, y - 50) < 40 ? '#d01010' : backdrop));
const coloursOf = ({ bricks }) => [...new Set(bricks.map(({ colour }) => colour))];

describe('a picture', () => {
  it('keeps each colour that bricks have, in its place', () => {
    const stripes = painted(80, 20, (x) => PALETTE[BRICK_COLOURS[Math.floor(x / 10)]]);
    expect(coloursOf(mosaicOf(stripes, 16, 'colours'))).toEqual(BRICK_COLOURS);
  });

  it('keeps a circle round, though cells are not square', () => {
    const mosaic = mosaicOf(disc(), 32, 'cut-out');
    const span = (axis) => new Set(mosaic.bricks.map((brick) => brick[axis])).size;
    const { width, height } = cellSize(mosaic);
    expect((span('column') * width) / (span('row') * height)).toBeCloseTo(1, 1);
  });

  it('loses a plain background, unless it is to be kept', () => {
    const colours = ['cut-out', 'colours'].map((style) => coloursOf(mosaicOf(disc('#2090ff'), 24, style)));
    expect(colours).toEqual([['red'], ['blue', 'red']]);
  });

  it('of one hue is shaded from dark to light, and one of flat colours is not', () => {
    const dusk = painted(100, 50, (x) => `#00${(100 + x).toString(16)}00`);
    expect([styleFor(dusk), styleFor(disc('#2090ff'))]).toEqual(['shading', 'cut-out']);
    expect(coloursOf(mosaicOf(dusk, 24, 'shading'))).toEqual(['violet', 'red', 'orange', 'yellow']);
  });

  it.each([
    [1, 1],
    [1, 300],
    [300, 1],
  ])('of %i × %i pixels fits a grid', (width, height) => {
    const { columns, rows, bricks } = mosaicOf(
      painted(width, height, () => '#00c000'),
      44,
      'colours',
    );
    expect(rows).toBeLessThanOrEqual(MAX_GRID_SIDE);
    expect(bricks.length).toBeGreaterThan(0);
    expect(bricks.filter(({ column, row }) => column < 0 || column >= columns || row >= rows)).toEqual([]);
  });
});

describe("a picture's header", () => {
  const sizeIn = (bytes) => pictureSize(new Uint8Array(bytes).buffer);
  const fixture = (name) => readFileSync(`test/fixtures/pictures/${name}`);

  it.each(['small.png', 'small.jpg', 'small.gif', 'small.bmp', 'lossy.webp', 'lossless.webp', 'clear.webp'])(
    'gives the size of %s, and none once it is cut off',
    (name) =>
      expect([sizeIn(fixture(name)), sizeIn(fixture(name).subarray(0, 9))]).toEqual([[5, 3], undefined]),
  );

  it('is not found in text', () =>
    expect(sizeIn(Buffer.from('{"grid": ["1111111111111111"]}'))).toBeUndefined());
});
