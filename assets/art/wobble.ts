import type { ResolvedOptions } from 'roughjs/bin/core.js';
import { svgPath } from 'roughjs/bin/renderer.js';

/** A path as a hand would draw it. */
export interface Stroke {
  readonly path: Path2D;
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
  // Rough's generator would fill in the other options, but it brings fill styles that double the download.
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

/** Redraws SVG path data unsteadily. Each `pass` over the same data strays differently. */
export function wobble(data: string, pass = 0): Stroke {
  const coordinates = trace(data, 0, 1).flatMap((op) => op.data);
  const extent = (axis: number) => {
    const values = coordinates.filter((_, index) => index % 2 === axis);
    return Math.max(...values) - Math.min(...values);
  };
  const roughness = Math.min(1, (extent(0) + extent(1)) / 2 / FULL_WOBBLE_SIZE) * (1 + pass * 0.4);

  let drawn = '';
  let penAt = '';
  for (const { op, data: numbers } of trace(data, roughness, seedOf(`${pass}${data}`))) {
    const end = numbers.slice(-2).join(' ');
    // Rough lifts the pen before every segment; keeping it down leaves a path that can be filled.
    if (op !== 'move') drawn += `C${numbers.join(' ')}`;
    else if (end !== penAt) drawn += `M${end}`;
    penAt = end;
  }
  return { path: new Path2D(drawn), reach: Math.max(...coordinates.map(Math.abs)) };
}
