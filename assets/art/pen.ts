import {
  inMarks,
  marksOf,
  restore,
  saveThen,
  type Drawing,
  type Mark,
} from '../../src/engine/render/drawing.ts';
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

/** Draws SVG path data in the notebook's style. It only notes its marks, so that they can be made a few at a time. */
export class Pen {
  readonly marks: Mark[] = [];

  /** Marker colour inside an ink outline. */
  shape(data: string, colour: string, style: ShapeStyle = {}): void {
    const { shadow, markings, shade } = style;
    if (shadow) this.at(SHADOW, () => this.fill(data, SHADOW.colour));
    this.fill(data, colour);
    if (markings ?? shade) {
      const clip: Mark = (context) => context.clip(wobble(data).path);
      this.within(clip, () => {
        markings?.();
        if (shade) this.marks.push((context) => hatch(context, wobble(data), shade));
      });
    }
    this.line(data, style);
  }

  /** Marker colour alone. */
  fill(data: string, colour: string = PALETTE.ink): void {
    this.marks.push((context) => flood(context, wobble(data).path, colour));
  }

  /** A printed rectangle, from its top left corner. It has no wobble, so that it can be tiled. */
  block(x: number, y: number, width: number, height: number, colour: string): void {
    this.marks.push((context) => {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    });
  }

  /** An ink line, gone over twice so that it swells and thins. */
  line(data: string, { line = OUTLINE, ink = PALETTE.ink, dash }: LineStyle = {}): void {
    if (line === 0) return;
    this.marks.push((context) => {
      const { path, retraced } = wobble(data);
      stroke(context, path, ink, line, dash);
      if (!dash && line >= 2) stroke(context, retraced, ink, Math.min(line, OUTLINE) * 0.7);
    });
  }

  /** The white highlight. */
  shine(data: string, width = 3.5): void {
    this.marks.push((context) => stroke(context, wobble(data).path, SHINE, width));
  }

  /** Handwriting, centred on the origin; `bold` thickens it by that many pixels. It shrinks to fit `room`. */
  write(text: string, size: number, colour: string = PALETTE.ink, bold = 0, room?: number): void {
    this.marks.push((context) => {
      context.font = `${size}px "${FONT}"`;
      const fitted = room ? size * Math.min(1, room / context.measureText(text).width) : size;
      context.font = `${fitted}px "${FONT}"`;
      context.textAlign = 'center';
      context.textBaseline = 'alphabetic';
      context.fillStyle = context.strokeStyle = colour;
      const baseline = fitted * 0.33;
      context.fillText(text, 0, baseline);
      if (bold === 0) return;
      context.lineWidth = bold;
      context.setLineDash([]);
      context.strokeText(text, 0, baseline);
    });
  }

  /** Another drawing, centred on the origin. */
  paste(picture: Drawing): void {
    this.marks.push(...marksOf(picture));
  }

  /** Draws a part moved, turned, scaled or faded. */
  at(placement: Placement, draw: () => void): void {
    const { x = 0, y = 0, turn = 0, scale = 1, scaleX = scale, scaleY = scale, alpha = 1 } = placement;
    this.within((context) => {
      context.translate(x, y);
      context.rotate((turn * Math.PI) / 180);
      context.scale(scaleX, scaleY);
      context.globalAlpha *= alpha;
    }, draw);
  }

  /** Draws a part and its mirror image. */
  mirrored(draw: () => void): void {
    for (const scaleX of [-1, 1]) this.at({ scaleX }, draw);
  }

  /** What `setUp` does to the canvas lasts for the marks of `draw`. */
  within(setUp: Mark, draw: () => void): void {
    this.marks.push(saveThen(setUp));
    draw();
    this.marks.push(restore);
  }
}

/** Shades whatever the shape, moved toward the light, would leave uncovered. */
function hatch(context: CanvasRenderingContext2D, { path, reach }: Stroke, depth: number): void {
  const unlit = new Path2D();
  unlit.rect(-2 * reach, -2 * reach, 4 * reach, 4 * reach);
  unlit.addPath(path, { e: -depth * 0.6, f: -depth });
  context.clip(unlit, 'evenodd');
  flood(context, path, SHADE.wash);
  const hatching = new Path2D();
  for (let x = -2 * reach; x < 2 * reach; x += SHADE.gap) {
    hatching.moveTo(x - reach * 0.8 + Math.sin(x) / 2, reach);
    hatching.lineTo(x + reach * 0.8, -reach);
  }
  stroke(context, hatching, SHADE.hatch, 1.1);
}

function flood(context: CanvasRenderingContext2D, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

function stroke(
  context: CanvasRenderingContext2D,
  path: Path2D,
  colour: string,
  width: number,
  dash: readonly number[] = [],
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash([...dash]);
  context.stroke(path);
}

const roundEnds: Mark = (context) => (context.lineCap = context.lineJoin = 'round');

export const drawing = (width: number, height: number, draw: (pen: Pen) => void): Drawing => ({
  width,
  height,
  paint: inMarks(() => {
    const pen = new Pen();
    pen.within(roundEnds, () => draw(pen));
    return pen.marks;
  }),
});

export const icon = (draw: (pen: Pen) => void): Drawing => drawing(48, 48, draw);
