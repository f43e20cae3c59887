// What the figures of machinery share: how each is told its state, and the pencil marks that explain it.
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../../engine/render/tint.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { MachineryFrames } from '../bricks-atlas.ts';

export interface Brush {
  readonly batch: SpriteBatch;
  readonly frames: MachineryFrames;
  /** Seconds, for whatever swirls or flows by itself. */
  readonly clock: number;
}

/** How one thing is just now. */
export interface Life {
  /** Along its track. */
  readonly seconds: number;
  /** Seconds since a ball last set it off. */
  readonly sinceStir: number;
  /** From 0 to 1: how open a door is, how much of a switch's time is left, or how hard a well pulls. */
  readonly level: number;
}

/** One thing's drawing, in the layers under the bricks and over them. */
export interface Figure {
  under?(brush: Brush, life: Life): void;
  over?(brush: Brush, life: Life): void;
}

const DASH_GAP = 14;
const DASH_SCALE = 0.45;
/** Of one line or circle, however vast. */
const MAX_MARKS = 120;

export const between = (from: Vec, to: Vec, share: number): Vec => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});
export const distanceOf = (from: Vec, to: Vec): number => Math.hypot(to.x - from.x, to.y - from.y);
export const angleOf = (from: Vec, to: Vec): number => Math.atan2(to.y - from.y, to.x - from.x);
export const onCircle = ({ x, y }: Vec, radius: number, angle: number): Vec => ({
  x: x + radius * Math.cos(angle),
  y: y + radius * Math.sin(angle),
});

const marksIn = (length: number, gap: number): number => Math.min(MAX_MARKS, Math.ceil(length / gap));

export function dashLine({ batch, frames }: Brush, from: Vec, to: Vec, alpha: number, tint: Tint): void {
  const count = marksIn(distanceOf(from, to), DASH_GAP);
  const angle = angleOf(from, to);
  for (let dash = 0.5; dash < count; dash++) {
    const { x, y } = between(from, to, dash / count);
    batch.draw(frames.dash, x, y, DASH_SCALE, 0.7, angle, alpha, tint);
  }
}

export interface Arc {
  readonly centre: Vec;
  readonly radius: number;
  /** Radians, anticlockwise. */
  readonly start: number;
  readonly sweep: number;
}

export function dashArc(
  { batch, frames }: Brush,
  { centre, radius, start, sweep }: Arc,
  alpha: number,
  tint: Tint,
): void {
  const count = marksIn(Math.abs(sweep) * radius, DASH_GAP);
  for (let dash = 0.5; dash < count; dash++) {
    const angle = start + (sweep * dash) / count;
    const { x, y } = onCircle(centre, radius, angle);
    batch.draw(frames.dash, x, y, DASH_SCALE, 0.7, angle + Math.PI / 2, alpha, tint);
  }
}

/** Dots along a slack thread, which show that two things belong together. `flow` moves them on, in gaps. */
export function thread(
  { batch, frames }: Brush,
  from: Vec,
  to: Vec,
  flow: number,
  alpha: number,
  tint: Tint,
): void {
  const count = marksIn(distanceOf(from, to), 17);
  const slack = { x: 0.12 * (to.y - from.y), y: 0.12 * (from.x - to.x) };
  for (let dot = flow % 1; dot < count; dot++) {
    const share = dot / count;
    const { x, y } = between(from, to, share);
    const bow = 4 * share * (1 - share);
    batch.draw(frames.dot, x + slack.x * bow, y + slack.y * bow, 0.2, 0.2, 0, alpha, tint);
  }
}
