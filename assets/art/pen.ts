import type { Drawing } from '../../src/engine/render/drawing.ts';
import { FONT, PALETTE } from './palette.ts';
import { wobble, type Stroke } from './wobble.ts';

export interface LineStyle {
  /** The line's width; 0 for none. */
  readonly line?: number;
  readonly ink?: string;
  readonly dash?: readonly number[];
}

export interface ShapeStyle extends LineStyle {
  /** How deep, in pixels, the hatched shade reaches in from the lower right edge. */
  readonly shade?: number;
  readonly shadow?: boolean;
  /** Paints markings on the colour: cut to the shape, and under its shade and outline. */
  readonly markings?: () => void;
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  /** Degrees, clockwise. */
  readonly turn?: number;
  readonly scale?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly alpha?: number;
}

const OUTLINE = 3;
const SHADOW = { x: 3, y: 4, colour: `${PALETTE.ink}26` };
const SHADE = { wash: `${PALETTE.ink}1a`, hatch: `${PALETTE.ink}48`, gap: 5 };
const SHINE = `${PALETTE.white}c8`;

/** Draws SVG path data in the notebook's style. */
export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** Marker colour inside an ink outline. */
  shape(data: string, colour: string, style: ShapeStyle = {}): void {
    const outline = wobble(data);
    if (style.shadow) this.at(SHADOW, () => this.flood(outline.path, SHADOW.colour));
    this.flood(outline.path, colour);
    this.context.save();
    if (style.markings ?? style.shade) this.context.clip(outline.path);
    style.markings?.();
    if (style.shade) this.shade(outline, style.shade);
    this.context.restore();
    this.line(data, style);
  }

  /** Marker colour alone. */
  fill(data: string, colour: string = PALETTE.ink): void {
    this.flood(wobble(data).path, colour);
  }

  /** A printed rectangle, from its top left corner. It has no wobble, so that it can be tiled. */
  block(x: number, y: number, width: number, height: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** An ink line, gone over twice so that it swells and thins. */
  line(data: string, { line = OUTLINE, ink = PALETTE.ink, dash }: LineStyle = {}): void {
    if (line === 0) return;
    const { path, retraced } = wobble(data);
    this.stroke(path, ink, line, dash);
    if (!dash && line >= 2) this.stroke(retraced, ink, Math.min(line, OUTLINE) * 0.7);
  }

  /** The white highlight. */
  shine(data: string, width = 3.5): void {
    this.stroke(wobble(data).path, SHINE, width);
  }

  /** Handwriting, centred on the origin; `bold` thickens it by that many pixels. It shrinks to fit `room`. */
  write(text: string, size: number, colour: string = PALETTE.ink, bold = 0, room?: number): void {
    const { context } = this;
    context.font = `${size}px "${FONT}"`;
    if (room) size *= Math.min(1, room / context.measureText(text).width);
    context.font = `${size}px "${FONT}"`;
    context.textAlign = 'center';
    context.textBaseline = 'alphabetic';
    context.fillStyle = context.strokeStyle = colour;
    const baseline = size * 0.33;
    context.fillText(text, 0, baseline);
    if (bold === 0) return;
    context.lineWidth = bold;
    context.setLineDash([]);
    context.strokeText(text, 0, baseline);
  }

  /** Draws a part moved, turned, scaled or faded. */
  at(placement: Placement, draw: () => void): void {
    const { x = 0, y = 0, turn = 0, scale = 1, scaleX = scale, scaleY = scale, alpha = 1 } = placement;
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((turn * Math.PI) / 180);
    this.context.scale(scaleX, scaleY);
    this.context.globalAlpha *= alpha;
    draw();
    this.context.restore();
  }

  /** Draws a part and its mirror image. */
  mirrored(draw: () => void): void {
    for (const scaleX of [-1, 1]) this.at({ scaleX }, draw);
  }

  /** Hatches whatever the shape, moved toward the light, would leave uncovered. */
  private shade({ path, reach }: Stroke, depth: number): void {
    const unlit = new Path2D();
    unlit.rect(-2 * reach, -2 * reach, 4 * reach, 4 * reach);
    unlit.addPath(path, { e: -depth * 0.6, f: -depth });
    this.context.clip(unlit, 'evenodd');
    this.flood(path, SHADE.wash);
    const hatching = new Path2D();
    for (let x = -2 * reach; x < 2 * reach; x += SHADE.gap) {
      hatching.moveTo(x - reach * 0.8 + Math.sin(x) / 2, reach);
      hatching.lineTo(x + reach * 0.8, -reach);
    }
    this.stroke(hatching, SHADE.hatch, 1.1);
  }

  private flood(path: Path2D, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  private stroke(path: Path2D, colour: string, width: number, dash: readonly number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash([...dash]);
    this.context.stroke(path);
  }
}

export function drawing(width: number, height: number, draw: (pen: Pen) => void): Drawing {
  return {
    width,
    height,
    paint(context) {
      context.save();
      context.lineCap = context.lineJoin = 'round';
      draw(new Pen(context));
      context.restore();
    },
  };
}

export const icon = (draw: (pen: Pen) => void): Drawing => drawing(48, 48, draw);
