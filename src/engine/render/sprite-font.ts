import { inSlice } from '../host/slices.ts';
import { PAGE_WIDTH } from '../sim/units.ts';
import type { Frame, Frames } from './atlas.ts';
import type { Art, Drawing } from './drawing.ts';
import {
  BASELINE,
  HALO_REACH,
  paintedSize,
  PHRASE_ART,
  phraseFrame,
  type Colours,
  type PhraseName,
} from './phrases.ts';
import { SpareFrames } from './spare-frames.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Tint } from './tint.ts';
import type { Typeface } from './typeface.ts';

export type FontFrame = `glyph ${string}` | `letter ${number}` | PhraseName;

export interface TextStyle extends Colours {
  /** The font size, in page pixels. */
  readonly size: number;
  /** Which point of the line is at x: 0 its left end, 0.5 its middle (the default), 1 its right end. */
  readonly anchor?: number;
  readonly angle?: number;
  /** A line that is wider than this shrinks to fit. By default, nearly the page's width. */
  readonly room?: number;
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
const CHARACTERS = `${ASCII}×·`;
/** Anything but Latin, Cyrillic, Japanese, Korean and Chinese, whose letters stand each by itself. */
const NEEDS_PHRASE =
  /[^ -\u024f\u0400-\u045f\u2010-\u2027\u202f\u3000-\u301f\u3041-\u3096\u30a0-\u9fff\uac00-\ud7a3\uff01-\uff5e]/;
/** In "name · score" only the name is a phrase, so that it is not painted again for each score. */
const BETWEEN_FIELDS = /( · )/;
const PAINTED_SIZE = 36;
/** Room on each side for strokes that overhang a glyph's advance. */
const OVERHANG = 4;
const GLYPH_HEIGHT = PAINTED_SIZE * 1.3;
/** For letters beyond `CHARACTERS`: more than are ever on the page at once, in Chinese too. */
const SPARE_LETTERS = new SpareFrames(
  Array.from({ length: 80 }, (_, index) => `letter ${index}` as const),
  { width: PAINTED_SIZE + 2, height: GLYPH_HEIGHT },
);
/** A line that is fainter than this is not missed for a frame or two, and so can wait for its letters. */
const FAINT_ALPHA = 0.5;
const HALO_WAYS = [0, 1, 2, 3, 4, 5].map((i) => ({
  x: Math.cos((i * Math.PI) / 3),
  y: Math.sin((i * Math.PI) / 3),
}));

/** Its place is from the line's left end. */
interface Letter {
  frame: Frame;
  x: number;
  y: number;
}

/** The line that is being drawn. It is set once for all the copies of a halo, and used again for the next. */
const LINE: Letter[] = [];

const glyphPainter =
  (typeface: Typeface, character: string): Drawing['paint'] =>
  (context) => {
    typeface.prepare(context, character, PAINTED_SIZE);
    context.fillStyle = 'white';
    context.fillText(character, 0, PAINTED_SIZE * BASELINE);
  };

/** White glyphs for an atlas, and room for other letters and for phrases. The font must have loaded. */
export function fontArt(typeface: Typeface): Art<FontFrame> {
  const glyph = (character: string): Drawing => ({
    width: typeface.widthOf(character, PAINTED_SIZE) + 2 * OVERHANG,
    height: GLYPH_HEIGHT,
    paint: glyphPainter(typeface, character),
  });
  const glyphs = Array.from(CHARACTERS, (character) => [`glyph ${character}`, glyph(character)] as const);
  return { ...Object.fromEntries(glyphs), ...SPARE_LETTERS.art, ...PHRASE_ART };
}

/** Text in any script drawn as sprites, for words that move or change every frame. */
export class SpriteFont {
  private readonly glyphs;

  constructor(
    private readonly frames: Frames<FontFrame>,
    private readonly typeface: Typeface,
  ) {
    this.glyphs = new Map(Array.from(CHARACTERS, (character) => [character, frames[`glyph ${character}`]]));
  }

  widthOf(text: string, size: number): number {
    if (!NEEDS_PHRASE.test(text)) return this.widthOfGlyphs(text, size);
    return text.split(BETWEEN_FIELDS).reduce((width, field) => width + this.widthOfField(field, size), 0);
  }

  /** One line, centred on y. */
  draw(batch: SpriteBatch, text: string, x: number, y: number, style: TextStyle, alpha = 1): void {
    const { anchor = 0.5, angle = 0, room = PAGE_WIDTH - 16 } = style;
    const width = this.widthOf(text, style.size);
    if (width > room) style = { ...style, size: (style.size * room) / width };
    let along = -anchor * Math.min(width, room);
    if (!NEEDS_PHRASE.test(text)) {
      this.drawGlyphs(batch, text, x + along * Math.cos(angle), y + along * Math.sin(angle), style, alpha);
      return;
    }
    for (const field of text.split(BETWEEN_FIELDS)) {
      const [left, level] = [x + along * Math.cos(angle), y + along * Math.sin(angle)];
      if (NEEDS_PHRASE.test(field)) this.drawPhrase(batch, field, left, level, style, alpha);
      else this.drawGlyphs(batch, field, left, level, style, alpha);
      along += this.widthOfField(field, style.size);
    }
  }

  private widthOfField(text: string, size: number): number {
    return NEEDS_PHRASE.test(text) ? this.typeface.widthOf(text, size) : this.widthOfGlyphs(text, size);
  }

  private widthOfGlyphs(text: string, size: number): number {
    let width = 0;
    for (let index = 0; index < text.length; index++) width += this.advanceOf(text.charAt(index));
    return (width * size) / PAINTED_SIZE;
  }

  /** At the painted size. */
  private advanceOf(character: string): number {
    const glyph = this.glyphs.get(character);
    return glyph ? glyph.width - 2 * OVERHANG : this.typeface.advanceOf(character) * PAINTED_SIZE;
  }

  private glyphOf(character: string): Frame {
    const { glyphs, frames, typeface } = this;
    return (
      glyphs.get(character) ?? SPARE_LETTERS.frameOf(frames, character, glyphPainter(typeface, character))
    );
  }

  /** Here and below, (x, y) is the text's left end. */
  private drawPhrase(
    batch: SpriteBatch,
    text: string,
    x: number,
    y: number,
    style: TextStyle,
    alpha: number,
  ): void {
    const { size, angle = 0 } = style;
    const ems = this.typeface.widthOf(text, 1);
    const [middle, scale] = [(ems * size) / 2, size / paintedSize(ems)];
    const frame = phraseFrame(this.frames, this.typeface, text, style);
    batch.draw(frame, x + middle * Math.cos(angle), y + middle * Math.sin(angle), scale, scale, angle, alpha);
  }

  private drawGlyphs(
    batch: SpriteBatch,
    text: string,
    x: number,
    y: number,
    { size, angle = 0, tint, halo }: TextStyle,
    alpha: number,
  ): void {
    const scale = size / PAINTED_SIZE;
    this.setLine(text, scale, angle);
    if (alpha < FAINT_ALPHA && !paintLine(text.length)) return;
    if (halo !== undefined) {
      const reach = size * HALO_REACH;
      // Its copies overlap, so each fades sooner than the letters do.
      const haloAlpha = alpha * alpha * alpha;
      for (const way of HALO_WAYS)
        drawLine(batch, text.length, x + way.x * reach, y + way.y * reach, scale, angle, haloAlpha, halo);
    }
    drawLine(batch, text.length, x, y, scale, angle, alpha, tint);
  }

  /** Sets `text` at the start of `LINE`. */
  private setLine(text: string, scale: number, angle: number): void {
    const stepX = scale * Math.cos(angle);
    const stepY = scale * Math.sin(angle);
    let along = 0;
    for (let index = 0; index < text.length; index++) {
      const character = text.charAt(index);
      const advance = this.advanceOf(character);
      const frame = this.glyphOf(character);
      const letter = (LINE[index] ??= { frame, x: 0, y: 0 });
      letter.frame = frame;
      letter.x = (along + advance / 2) * stepX;
      letter.y = (along + advance / 2) * stepY;
      along += advance;
    }
  }
}

/** Spends a slice of time on those of its first `count` letters that are blank. Returns whether that was all. */
function paintLine(count: number): boolean {
  const blanks = LINE.filter(({ frame }, index) => index < count && frame.slot?.isBlank);
  return !inSlice(() => {
    const slot = blanks.pop()?.frame.slot;
    // A letter may come twice.
    if (slot?.isBlank) slot.paint();
    return blanks.length > 0;
  });
}

function drawLine(
  batch: SpriteBatch,
  count: number,
  x: number,
  y: number,
  scale: number,
  angle: number,
  alpha: number,
  tint: Tint,
): void {
  for (let index = 0; index < count; index++) {
    const letter = LINE[index] as Letter;
    batch.draw(letter.frame, x + letter.x, y + letter.y, scale, scale, angle, alpha, tint);
  }
}
