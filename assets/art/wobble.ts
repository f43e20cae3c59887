import flru from 'flru';
import type { Op, ResolvedOptions } from 'roughjs/bin/core.js';
import { svgPath } from 'roughjs/bin/renderer.js';

/** A path as a hand would draw it. */
export interface Stroke {
  readonly path: Path2D;
  /** A second go at the same path, which strays differently. */
  readonly retraced: Path2D;
  /** No coordinate of the path is further than this from zero. */
  readonly reach: number;
}

/** Shapes smaller than this, in pixels, wobble less, so that an eye stays round. */
const FULL_WOBBLE_SIZE = 50;

/** The seed comes from the path itself, so a part shared by two frames does not jitter between them. */
function seedOf(data: string): number {
  let hash = 7;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash, 31) + data.charCodeAt(i);
  return hash | 1;
}

function trace(data: string, roughness: number, seed: number) {
  // Rough's generator would fill in the other options, but it would bring all its fill styles into the download.
  const options = {
    roughness,
    seed,
    bowing: 0.7,
    maxRandomnessOffset: 1.4,
    disableMultiStroke: true,
    preserveVertices: true,
  } as ResolvedOptions;
  return svgPath(data, options).ops;
}

function toPath(ops: readonly Op[]): Path2D {
  const path = new Path2D();
  let penAt: readonly number[] = [];
  for (const { op, data } of ops) {
    const [x = 0, y = 0] = data.slice(-2);
    // Rough lifts the pen before every segment; keeping it down leaves a path that can be filled.
    if (op !== 'move') path.bezierCurveTo(...(data as Parameters<Path2D['bezierCurveTo']>));
    else if (x !== penAt[0] || y !== penAt[1]) path.moveTo(x, y);
    penAt = [x, y];
  }
  return path;
}

function redraw(data: string): Stroke {
  const coordinates = trace(data, 0, 1).flatMap((op) => op.data);
  const extent = (axis: number) => {
    const values = coordinates.filter((_, index) => index % 2 === axis);
    return Math.max(...values) - Math.min(...values);
  };
  const roughness = Math.min(1, (extent(0) + extent(1)) / 2 / FULL_WOBBLE_SIZE);
  return {
    path: toPath(trace(data, roughness, seedOf(`0${data}`))),
    retraced: toPath(trace(data, roughness * 1.4, seedOf(`1${data}`))),
    reach: Math.max(...coordinates.map(Math.abs)),
  };
}

/** The frames of an animation share most of their paths. Keeping every path would slow each garbage collection. */
const strokes = flru<Stroke>(200);

/** Redraws SVG path data unsteadily. */
export function wobble(data: string): Stroke {
  const stroke = strokes.get(data) ?? redraw(data);
  strokes.set(data, stroke);
  return stroke;
}
