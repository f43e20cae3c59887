// Any shape as its outline. A polygon hands over its edges, and a compound what is left showing of its parts.
import { add, cross, subtract, type Vec } from '../../vec.ts';
import { boundsMeet, cornersOf } from '../bounds.ts';
import { type Circle, type Line, point, segment, type Shape } from '../shapes.ts';
import { simplify } from '../simplify.ts';
import { TOLERANCE } from '../tolerance.ts';
import { edgesAround } from './covers.ts';
import { cut } from './cut.ts';
import { Neighbours } from './neighbours.ts';
import { arc, beside, edge, flip, middleOf, type Piece } from './pieces.ts';
import { type Surface, surfaceOf } from './surface.ts';

export class Outline {
  private outer?: Surface;
  private inner?: Surface;

  constructor(
    /** What bounds an area. */
    readonly rim: readonly Piece[],
    /** What has no area. */
    readonly lines: readonly Line[] = [],
  ) {}

  /** What another shape meets from without. A segment is an edge each way. */
  get outside(): Surface {
    return (this.outer ??= surfaceOf(
      [...this.rim, ...this.strokes, ...this.strokes.map(flip)],
      this.lines.flatMap((line) => (line.kind === 'point' ? [line.at] : [])),
    ));
  }

  /** What another shape meets from within: the outside of everything that this is not. */
  get inside(): Surface {
    return (this.inner ??= surfaceOf(this.rim.map(flip)));
  }

  /** The segments among the lines, as edges. */
  get strokes(): Piece[] {
    return this.lines.flatMap((line) => (line.kind === 'segment' ? [edge(line.a, line.b)] : []));
  }
}

// Shapes never change, so an outline is traced once, when a cast first comes near it.
const outlines = new WeakMap<Shape, Outline>();

export function outlineOf(shape: Shape): Outline {
  const known = outlines.get(shape);
  if (known) return known;
  const outline = trace(simplify(shape));
  outlines.set(shape, outline);
  return outline;
}

/** Of the pieces that one compound's parts cut each other into. */
export interface TraceLimits {
  readonly pieces: number;
  readonly showing: number;
}

const UNLIMITED: TraceLimits = { pieces: Infinity, showing: Infinity };

export class IntricateOutlineError extends Error {}

/** Traces every compound in `shape` now. Throws an IntricateOutlineError as soon as one passes a limit. */
export function traceAhead(shape: Shape, limits: TraceLimits): void {
  if (shape.kind !== 'compound') return;
  for (const part of shape.parts) traceAhead(part, limits);
  outlines.set(shape, traceUnion(shape.parts, limits));
}

function trace(shape: Shape): Outline {
  switch (shape.kind) {
    case 'point':
    case 'segment':
      return new Outline([], [shape]);
    case 'circle':
      return new Outline(quarters(shape));
    case 'rect':
      return new Outline(edgesAround(cornersOf(shape.bounds)));
    case 'polygon':
      return traceRing(shape.points);
    case 'compound':
      return traceUnion(shape.parts);
  }
}

function quarters({ centre, radius }: Circle): Piece[] {
  const rim = (x: number, y: number): Vec => add(centre, { x: x * radius, y: y * radius });
  const ends = [rim(1, 0), rim(0, 1), rim(-1, 0), rim(0, -1)];
  return ends.map((b, index) => arc(ends.at(index - 1) ?? b, b, centre, radius));
}

function traceRing(points: readonly Vec[]): Outline {
  const edges = edgesAround(points);
  const origin = edges[0]?.a;
  if (!origin) return new Outline([], points.slice(0, 1).map(point));
  let [twiceArea, perimeter] = [0, 0];
  for (const { a, b, length } of edges) {
    // Measured from a corner, so that large coordinates do not swamp the area.
    twiceArea += cross(subtract(a, origin), subtract(b, origin));
    perimeter += length;
  }
  if (Math.abs(twiceArea) <= perimeter * TOLERANCE) return new Outline([], edges.map(toSegment));
  return new Outline(twiceArea > 0 ? edges : edges.map(flip));
}

function traceUnion(parts: readonly Shape[], limits = UNLIMITED): Outline {
  const rim: Piece[] = [];
  const lines: Line[] = [];
  let count = 0;
  for (const part of parts) {
    const neighbours = parts.filter((other) => other !== part && boundsMeet(part.bounds, other.bounds));
    const theirRims = neighbours.flatMap((other) => outlineOf(other).rim);
    const others = new Neighbours(neighbours);
    const isClear = (at: Vec): boolean => !others.cover(at);

    const own = outlineOf(part);
    for (const whole of own.rim) {
      const pieces = cut(whole, theirRims);
      count += pieces.length;
      for (const piece of pieces) if (isClear(beside(piece, 1))) rim.push(piece);
      if (count > limits.pieces || rim.length > limits.showing) throw new IntricateOutlineError();
    }
    for (const whole of own.strokes) {
      for (const piece of cut(whole, theirRims)) if (isClear(middleOf(piece))) lines.push(toSegment(piece));
    }
    for (const line of own.lines) if (line.kind === 'point' && isClear(line.at)) lines.push(line);
  }
  return new Outline(rim, lines);
}

const toSegment = ({ a, b }: Piece): Line => segment(a, b);
