// The six shapes: plain values that hold their own copy of what they were made from.
import { add, type Vec } from '../vec.ts';
import { type Bounds, boundsAround, boundsBetween, boundsOfPoints, mergeBounds } from './bounds.ts';
import { checkList, checkShape, checkSize, checkVec } from './checks.ts';

interface Bounded<Kind extends string> {
  readonly kind: Kind;
  readonly bounds: Bounds;
}

export interface Point extends Bounded<'point'> {
  readonly at: Vec;
}

export interface Segment extends Bounded<'segment'> {
  readonly a: Vec;
  readonly b: Vec;
}

export interface Circle extends Bounded<'circle'> {
  readonly centre: Vec;
  readonly radius: number;
}

export interface Rect extends Bounded<'rect'> {
  readonly min: Vec;
  readonly size: Vec;
}

export interface Polygon extends Bounded<'polygon'> {
  readonly points: readonly Vec[];
}

export interface Compound extends Bounded<'compound'> {
  readonly parts: readonly Shape[];
}

export type Shape = Point | Segment | Circle | Rect | Polygon | Compound;

/** A shape with no area. */
export type Line = Point | Segment;

export function point(at: Vec): Point {
  return Object.freeze({ kind: 'point', at: copy(at, 'A point'), bounds: boundsAround(at, 0) });
}

export function segment(a: Vec, b: Vec): Segment {
  return Object.freeze({
    kind: 'segment',
    a: copy(a, "A segment's start"),
    b: copy(b, "A segment's end"),
    bounds: boundsBetween(a, b),
  });
}

export function circle(centre: Vec, radius: number): Circle {
  checkSize(radius, "A circle's radius");
  return Object.freeze({
    kind: 'circle',
    centre: copy(centre, "A circle's centre"),
    radius,
    bounds: boundsAround(centre, radius),
  });
}

/** An axis-aligned rectangle. `min` is the corner with the least x and y. */
export function rect(min: Vec, size: Vec): Rect {
  const shape: Rect = {
    kind: 'rect',
    min: copy(min, "A rect's corner"),
    size: copy(size, "A rect's size"),
    bounds: boundsBetween(min, add(min, size)),
  };
  checkSize(size.x, "A rect's width");
  checkSize(size.y, "A rect's height");
  return Object.freeze(shape);
}

/** Any outline that does not cross itself, in either winding. */
export function polygon(points: readonly Vec[]): Polygon {
  checkList(points, 3, 'A polygon needs at least 3 points');
  // Spread first, so that a hole in the list is met too.
  const copies = [...points].map((at) => copy(at, "A polygon's point"));
  return Object.freeze({ kind: 'polygon', points: Object.freeze(copies), bounds: boundsOfPoints(copies) });
}

/** The union of `parts`: only its outline is a surface, not the seams between them. */
export function compound(parts: readonly Shape[]): Compound {
  checkList(parts, 1, 'A compound needs at least 1 part');
  for (const part of parts) checkShape(part, "A compound's part");
  const bounds = parts.map((part) => part.bounds).reduce(mergeBounds);
  return Object.freeze({ kind: 'compound', parts: Object.freeze([...parts]), bounds });
}

/** A copy of `shape`, moved by `offset`. */
export function translate<Kind extends Shape>(shape: Kind, offset: Vec): Kind {
  checkVec(offset, 'An offset');
  return movedBy(shape, (at) => add(at, offset));
}

/** A copy of `shape`, with each of the points that place it put where `move` says. A rect keeps its size. */
export function movedBy<Kind extends Shape>(shape: Kind, move: (at: Vec) => Vec): Kind;
export function movedBy(shape: Shape, move: (at: Vec) => Vec): Shape {
  switch (shape.kind) {
    case 'point':
      return point(move(shape.at));
    case 'segment':
      return segment(move(shape.a), move(shape.b));
    case 'circle':
      return circle(move(shape.centre), shape.radius);
    case 'rect':
      return rect(move(shape.min), shape.size);
    case 'polygon':
      return polygon(shape.points.map(move));
    case 'compound':
      return compound(shape.parts.map((part) => movedBy(part, move)));
  }
}

function copy(v: Vec, name: string): Vec {
  checkVec(v, name);
  return { x: v.x, y: v.y };
}
