import type { Frames } from './atlas.ts';
import { cpuCanvas } from './cpu-canvas.ts';
import type { Art, Drawing } from './drawing.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Tint } from './tint.ts';

export type GlyphName = `glyph ${string}`;

export interface TextStyle {
  /** The font size, in page pixels. */
  readonly size: number;
  readonly tint: Tint;
  /** Which point of the line is at x: 0 its left end, 0.5 its middle (the default), 1 its right end. */
  readonly anchor?: number;
  readonly angle?: number;
  /** A rim around the letters, which keeps them readable over anything. */
  readonly halo?: Tint;
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
const CHARACTERS = `${ASCII}×·`;
const PAINTED_SIZE = 36;
/** Room on each side for strokes that overhang a glyph's advance. */
const OVERHANG = 4;
/** Of the font size. */
const HALO_REACH = 0.08;
const HALO_WAYS = [0, 1, 2, 3, 4, 5].map((i) => ({
  x: Math.cos((i * Math.PI) / 3),
  y: Math.sin((i * Math.PI) / 3),
}));

/** White glyphs for an atlas. The font must have loaded. */
export function glyphArt(family: string): Art<GlyphName> {
  const font = `${PAINTED_SIZE}px "${family}"`;
  const ruler = cpuCanvas(1, 1);
  ruler.font = font;
  const glyph = (character: string): Drawing => ({
    width: ruler.measureText(character).width + 2 * OVERHANG,
    height: PAINTED_SIZE * 1.3,
    paint(context) {
      Object.assign(context, { font, fillStyle: 'white', textAlign: 'center' });
      context.fillText(character, 0, PAINTED_SIZE * 0.28);
    },
  });
  return Object.fromEntries(Array.from(CHARACTERS, (character) => [`glyph ${character}`, glyph(character)]));
}

/** Text drawn as sprites, for words that move or change every frame. */
export class SpriteFont {
  private readonly glyphs;

  constructor(frames: Frames<GlyphName>) {
    this.glyphs = new Map(Array.from(CHARACTERS, (character) => [character, frames[`glyph ${character}`]]));
  }

  widthOf(text: string, size: number): number {
    let width = 0;
    for (const character of text) width += (this.glyphs.get(character)?.width ?? 2 * OVERHANG) - 2 * OVERHANG;
    return (width * size) / PAINTED_SIZE;
  }

  /** One line, centred on y. Characters that the font lacks are left out. */
  draw(batch: SpriteBatch, text: string, x: number, y: number, style: TextStyle, alpha = 1): void {
    if (style.halo !== undefined) {
      const reach = style.size * HALO_REACH;
      for (const way of HALO_WAYS) {
        // Its copies overlap, so each fades sooner than the letters do.
        this.drawLine(batch, text, x + way.x * reach, y + way.y * reach, style, style.halo, alpha ** 3);
      }
    }
    this.drawLine(batch, text, x, y, style, style.tint, alpha);
  }

  private drawLine(
    batch: SpriteBatch,
    text: string,
    x: number,
    y: number,
    style: TextStyle,
    tint: Tint,
    alpha: number,
  ): void {
    const { size, anchor = 0.5, angle = 0 } = style;
    const scale = size / PAINTED_SIZE;
    let along = -anchor * this.widthOf(text, size);
    for (const character of text) {
      const glyph = this.glyphs.get(character);
      if (!glyph) continue;
      const advance = (glyph.width - 2 * OVERHANG) * scale;
      const middle = along + advance / 2;
      batch.draw(
        glyph,
        x + middle * Math.cos(angle),
        y + middle * Math.sin(angle),
        scale,
        scale,
        angle,
        alpha,
        tint,
      );
      along += advance;
    }
  }
}
