import { PALETTE, STEEL } from '../../../../../assets/art/palette.ts';
import type { Frame } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { tintOf, type Tint } from '../../../../engine/render/tint.ts';
import type { Shape } from '../../../../engine/sim/collision/index.ts';
import { ZERO, type Vec } from '../../../../engine/sim/vec.ts';
import type { CommonFrames } from '../../../views/common-atlas.ts';
import { hatch, outlinesOf, PIECE, rim, type Stroke, type Strokes } from './shape-strokes.ts';

const [INK, FILL] = [tintOf(PALETTE.ink), tintOf(STEEL)];
/** The steps at the ends of strips this high are hidden under the outline. */
const STRIP = 2;
const HATCH_GAP = 6.5;
/** Fits the dash's drawing to a usual piece of an outline. */
const DASH_SCALE = 0.36;
const RISING = { x: Math.SQRT1_2, y: Math.SQRT1_2 };
const FALLING = { x: Math.SQRT1_2, y: -Math.SQRT1_2 };

interface Sketch {
  readonly strips: Strokes;
  readonly hatching: readonly Stroke[];
  readonly outline: readonly Stroke[];
}

const sketches = new WeakMap<Shape, Sketch>();

/** A point as an unsteady hand would place it. */
const stray = ({ x, y }: Vec): Vec => ({
  x: x + 0.5 * Math.sin(y * 0.13 + x * 0.05),
  y: y + 0.5 * Math.sin(x * 0.11),
});

function sketch(shape: Shape): Sketch {
  const outlines = outlinesOf(shape);
  return {
    strips: hatch(outlines, { x: 1, y: 0 }, STRIP),
    hatching: [RISING, FALLING].flatMap((way) => hatch(outlines, way, HATCH_GAP).strokes),
    outline: rim(shape).strokes.map(([from, to]) => [stray(from), stray(to)]),
  };
}

/**
 * An obstacle, cross-hatched like the bricks that nothing breaks. Its strokes are worked out once for
 * each shape, so move one by `offset` rather than by making a new shape.
 */
export function drawShape(batch: SpriteBatch, frames: CommonFrames, shape: Shape, offset = ZERO): void {
  const { strips, hatching, outline } = sketches.get(shape) ?? sketch(shape);
  if (!sketches.has(shape)) sketches.set(shape, { strips, hatching, outline });
  const { x, y } = offset;
  fillStrips(batch, frames.solid, strips, x + 3, y - 4, 0.13, INK);
  fillStrips(batch, frames.solid, strips, x, y, 1, FILL);
  for (const [from, to] of hatching)
    batch.line(frames.rule, x + from.x, y + from.y, x + to.x, y + to.y, 0.45, INK);
  for (const [from, to] of outline) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const stretch = DASH_SCALE * Math.max(1, Math.hypot(to.x - from.x, to.y - from.y) / PIECE);
    batch.draw(frames.dash, x + (from.x + to.x) / 2, y + (from.y + to.y) / 2, stretch, 1, angle, 1, INK);
  }
}

function fillStrips(
  batch: SpriteBatch,
  solid: Frame,
  { strokes, step }: Strokes,
  x: number,
  y: number,
  alpha: number,
  tint: Tint,
): void {
  for (const [from, to] of strokes)
    batch.stretch(solid, x + (from.x + to.x) / 2, y + from.y, to.x - from.x, step, alpha, tint);
}
