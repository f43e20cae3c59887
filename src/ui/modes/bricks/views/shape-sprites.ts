import { PALETTE, STEEL } from '../../../../../assets/art/palette.ts';
import type { Frame } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { tintOf, type Tint } from '../../../../engine/render/tint.ts';
import type { Shape } from '../../../../engine/sim/collision/index.ts';
import { pose, type Pose } from '../../../../engine/sim/collision/pose.ts';
import { add, ZERO, type Vec } from '../../../../engine/sim/vec.ts';
import type { CommonFrames } from '../../../views/common-atlas.ts';
import { hatch, outlinesOf, PIECE, rim, type Stroke } from './shape-strokes.ts';

const [INK, FILL] = [tintOf(PALETTE.ink), tintOf(STEEL)];
/** The steps at the ends of strips this high are hidden under the outline. */
const STRIP = 2;
const HATCH_GAP = 6.5;
/** Fits the dash's drawing to a usual piece of an outline. */
const DASH_SCALE = 0.36;
const AS_MADE = pose(ZERO);
const SHADOW = { x: 3, y: -4 };
const RISING = { x: Math.SQRT1_2, y: Math.SQRT1_2 };
const FALLING = { x: Math.SQRT1_2, y: -Math.SQRT1_2 };

/** A stroke, by its middle. */
interface Mark extends Vec {
  readonly length: number;
  readonly angle: number;
}

interface Sketch {
  readonly strips: { readonly marks: readonly Mark[]; readonly step: number };
  readonly hatching: readonly Mark[];
  readonly outline: readonly Mark[];
}

const sketches = new WeakMap<Shape, Sketch>();

/** A point as an unsteady hand would place it. */
const stray = ({ x, y }: Vec): Vec => ({
  x: x + 0.5 * Math.sin(y * 0.13 + x * 0.05),
  y: y + 0.5 * Math.sin(x * 0.11),
});

const markOf = ([from, to]: Stroke): Mark => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2,
  length: Math.hypot(to.x - from.x, to.y - from.y),
  angle: Math.atan2(to.y - from.y, to.x - from.x),
});

function sketch(shape: Shape): Sketch {
  const outlines = outlinesOf(shape);
  const { strokes, step } = hatch(outlines, { x: 1, y: 0 }, STRIP);
  return {
    strips: { marks: strokes.map(markOf), step },
    hatching: [RISING, FALLING].flatMap((way) => hatch(outlines, way, HATCH_GAP).strokes.map(markOf)),
    outline: rim(shape).strokes.map(([from, to]) => markOf([stray(from), stray(to)])),
  };
}

/**
 * An obstacle, cross-hatched like the bricks that nothing breaks. Its strokes are worked out once for
 * each shape, so move one by its pose rather than by making a new shape.
 */
export function drawShape(
  batch: SpriteBatch,
  frames: CommonFrames,
  shape: Shape,
  at = AS_MADE,
  fill = FILL,
): void {
  let drawn = sketches.get(shape);
  if (!drawn) sketches.set(shape, (drawn = sketch(shape)));
  const { strips, hatching, outline } = drawn;
  const { solid, rule, dash } = frames;
  const strip = { frame: solid, unit: solid.width, least: 0, thickness: strips.step / solid.height };
  const shadowAt = { axis: at.axis, offset: add(at.offset, SHADOW) };
  lay(batch, strips.marks, shadowAt, strip, 0.13, INK);
  lay(batch, strips.marks, at, strip, 1, fill);
  lay(batch, hatching, at, { frame: rule, unit: rule.width, least: 0, thickness: 1 }, 0.45, INK);
  lay(batch, outline, at, { frame: dash, unit: PIECE / DASH_SCALE, least: DASH_SCALE, thickness: 1 }, 1, INK);
}

/** A frame that is stretched along marks: to scale 1 for a mark as long as `unit`, and to no less than `least`. */
interface Pen {
  readonly frame: Frame;
  readonly unit: number;
  readonly least: number;
  readonly thickness: number;
}

function lay(
  batch: SpriteBatch,
  marks: readonly Mark[],
  at: Pose,
  pen: Pen,
  alpha: number,
  tint: Tint,
): void {
  const { frame, unit, least, thickness } = pen;
  const { x: cos, y: sin } = at.axis;
  const { x: left, y: bottom } = at.offset;
  const turn = Math.atan2(sin, cos);
  for (const { x, y, length, angle } of marks) {
    const stretch = Math.max(least, length / unit);
    batch.draw(
      frame,
      left + x * cos - y * sin,
      bottom + x * sin + y * cos,
      stretch,
      thickness,
      angle + turn,
      alpha,
      tint,
    );
  }
}
