// What outlines are made of: straight edges, and arcs of at most a quarter turn.
import { clamp } from '../../scalar.ts';
import { add, cross, dot, length, normalise, scale, subtract, type Vec } from '../../vec.ts';
import { type Bounds, boundsBetween } from '../bounds.ts';
import { TOLERANCE } from '../tolerance.ts';

/** Runs from `a` to `b` with the solid on its left. */
export interface Edge {
  readonly kind: 'edge';
  readonly a: Vec;
  readonly b: Vec;
  readonly bounds: Bounds;
  readonly along: Vec;
  readonly length: number;
  /** Away from the solid. */
  readonly normal: Vec;
}

/** Runs anticlockwise from `a` to `b` within one quadrant, so its ends give its bounds. */
export interface Arc {
  readonly kind: 'arc';
  readonly a: Vec;
  readonly b: Vec;
  readonly bounds: Bounds;
  readonly centre: Vec;
  readonly radius: number;
  /** The solid is outside the circle. */
  readonly hollow: boolean;
}

export type Piece = Edge | Arc;

export function edge(a: Vec, b: Vec): Edge {
  const reach = subtract(b, a);
  const along = normalise(reach);
  const normal = { x: along.y, y: -along.x };
  return { kind: 'edge', a, b, bounds: boundsBetween(a, b), along, length: length(reach), normal };
}

export function arc(a: Vec, b: Vec, centre: Vec, radius: number, hollow = false): Arc {
  return { kind: 'arc', a, b, bounds: boundsBetween(a, b), centre, radius, hollow };
}

/** The same piece with the solid on its other side. */
export const flip = (piece: Piece): Piece =>
  piece.kind === 'edge'
    ? edge(piece.b, piece.a)
    : arc(piece.a, piece.b, piece.centre, piece.radius, !piece.hollow);

/** The stretch of `piece` between two points on it. */
export const stretch = (piece: Piece, a: Vec, b: Vec): Piece =>
  // An edge keeps its direction: a short stretch far from the origin would give a rough one.
  piece.kind === 'edge'
    ? {
        kind: 'edge',
        a,
        b,
        bounds: boundsBetween(a, b),
        along: piece.along,
        length: length(subtract(b, a)),
        normal: piece.normal,
      }
    : arc(a, b, piece.centre, piece.radius, piece.hollow);

export function middleOf(piece: Piece): Vec {
  const middle = scale(add(piece.a, piece.b), 0.5);
  if (piece.kind === 'edge') return middle;
  return add(piece.centre, scale(normalise(subtract(middle, piece.centre)), piece.radius));
}

export const normalAt = (piece: Piece, at: Vec): Vec =>
  piece.kind === 'edge' ? piece.normal : scale(normalise(subtract(at, piece.centre)), piece.hollow ? -1 : 1);

/** A point just clear of the middle of `piece`: in the open for 1, and in the solid for -1. */
export function beside(piece: Piece, side: 1 | -1): Vec {
  const middle = middleOf(piece);
  return add(middle, scale(normalAt(piece, middle), side * 2 * TOLERANCE));
}

/** Whether an arc has a point in the unit `direction` from its centre. */
export function spans({ a, b, centre }: Arc, direction: Vec): boolean {
  const from = subtract(a, centre);
  const to = subtract(b, centre);
  return (
    cross(from, direction) >= -TOLERANCE &&
    cross(direction, to) >= -TOLERANCE &&
    dot(add(from, to), direction) > 0
  );
}

/** How far `at` is from the whole line of an edge: positive in the open, and negative on the solid's side. */
export const offLine = ({ a, normal }: Edge, at: Vec): number =>
  (at.x - a.x) * normal.x + (at.y - a.y) * normal.y;

export function distanceToEdge({ a, along, length: reach }: Edge, at: Vec): number {
  const offset = subtract(at, a);
  return length(subtract(offset, scale(along, clamp(dot(offset, along), 0, reach))));
}

export function distanceTo(piece: Piece, at: Vec): number {
  if (piece.kind === 'edge') return distanceToEdge(piece, at);
  const offset = subtract(at, piece.centre);
  if (spans(piece, normalise(offset))) return Math.abs(length(offset) - piece.radius);
  return Math.min(length(subtract(at, piece.a)), length(subtract(at, piece.b)));
}
