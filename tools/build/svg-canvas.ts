// As much of a canvas as the art's pen uses, writing SVG. The splash is thus drawn from the game's own art.
import { create, type Font } from 'fontkit';
import type { Drawing } from '../../src/engine/render/drawing.ts';
import { LATIN, readFace } from '../languages/faces.ts';

/** Points are rounded to this part of a page pixel. */
const STEPS = 5;
const HANDWRITING = create(readFace(LATIN)) as Font;

const rounded = (value: number): number => Number(value.toFixed(3));

class SvgPath {
  private readonly segments: { command: string; points: number[] }[] = [];

  readonly moveTo = this.adder('m');
  readonly lineTo = this.adder('l');
  readonly quadraticCurveTo = this.adder('q');
  readonly bezierCurveTo = this.adder('c');
  readonly closePath = this.adder('z');

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }

  addPath({ segments }: SvgPath, { e, f }: { e: number; f: number }): void {
    for (const { command, points } of segments)
      this.segments.push({ command, points: points.map((value, index) => value + (index % 2 ? f : e)) });
  }

  /** In relative steps, which compress best. */
  toString(): string {
    let [pen, start] = [
      [0, 0],
      [0, 0],
    ];
    const written = this.segments.map(({ command, points }) => {
      const snapped = points.map((value) => Math.round(value * STEPS));
      const steps = snapped.map((value, index) => (value - Number(pen[index % 2])) / STEPS);
      pen = command === 'z' ? start : snapped.slice(-2);
      if (command === 'm') start = pen;
      return command + steps.join(' ');
    });
    return written
      .join('')
      .replaceAll(' -', '-')
      .replace(/(?<!\d)0\./g, '.');
  }

  private adder(command: string) {
    return (...points: number[]): void => void this.segments.push({ command, points });
  }
}

let clips = 0;

class SvgCanvas {
  svg = '';
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  globalAlpha = 1;
  font = '';
  private openGroups = 0;
  private readonly saved: { globalAlpha: number; openGroups: number }[] = [];

  save(): void {
    this.saved.push({ globalAlpha: this.globalAlpha, openGroups: this.openGroups });
    this.openGroups = 0;
  }

  restore(): void {
    this.svg += '</g>'.repeat(this.openGroups);
    Object.assign(this, this.saved.pop());
  }

  translate(x: number, y: number): void {
    if (x !== 0 || y !== 0) this.group(`transform="translate(${rounded(x)} ${rounded(y)})"`);
  }

  rotate(radians: number): void {
    if (radians !== 0) this.group(`transform="rotate(${rounded((radians * 180) / Math.PI)})"`);
  }

  scale(x: number, y: number): void {
    if (x !== 1 || y !== 1) this.group(`transform="scale(${rounded(x)} ${rounded(y)})"`);
  }

  clip(path: SvgPath, rule = 'nonzero'): void {
    const id = `clip-${clips++}`;
    this.svg += `<clipPath id="${id}"><path d="${path.toString()}" clip-rule="${rule}"/></clipPath>`;
    this.group(`clip-path="url(#${id})"`);
  }

  setLineDash(dash: readonly number[]): void {
    if (dash.length > 0) throw new Error('The splash has no dashed lines.');
  }

  fill(path: SvgPath): void {
    this.draw(path, `fill="${this.fillStyle}"`);
  }

  stroke(path: SvgPath): void {
    this.draw(path, `stroke="${this.strokeStyle}" stroke-width="${rounded(this.lineWidth)}"`);
  }

  fillText(text: string, x: number, y: number): void {
    this.fill(this.outline(text, x, y));
  }

  strokeText(text: string, x: number, y: number): void {
    this.stroke(this.outline(text, x, y));
  }

  /** Centred on `x`, so that the splash needs no font. */
  private outline(text: string, x: number, y: number): SvgPath {
    const scale = parseFloat(this.font) / HANDWRITING.unitsPerEm;
    const { glyphs, advanceWidth } = HANDWRITING.layout(text);
    const outline = new SvgPath();
    let left = x - (advanceWidth * scale) / 2;
    for (const glyph of glyphs) {
      glyph.path.scale(scale, -scale).translate(left, y).toFunction()(outline);
      left += glyph.advanceWidth * scale;
    }
    return outline;
  }

  private draw(path: SvgPath, paint: string): void {
    const opacity = this.globalAlpha === 1 ? '' : ` opacity="${rounded(this.globalAlpha)}"`;
    this.svg += `<path d="${path.toString()}" ${paint}${opacity}/>`;
  }

  private group(attribute: string): void {
    this.svg += `<g ${attribute}>`;
    this.openGroups++;
  }
}

/** `drawing` as an element of `size` times its own, and with that `style`. */
export function toSvg({ width, height, paint }: Drawing, size: number, style: string): string {
  Object.assign(globalThis, { Path2D: SvgPath });
  const canvas = new SvgCanvas();
  paint(canvas as unknown as CanvasRenderingContext2D);
  const frame = `width="${rounded(width * size)}" viewBox="${-width / 2} ${-height / 2} ${width} ${height}"`;
  return `<svg style="${style}" ${frame} fill="none" stroke-linecap="round" stroke-linejoin="round">${canvas.svg}</svg>`;
}
