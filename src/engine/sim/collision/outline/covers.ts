import { length, subtract, type Vec } from '../../vec.ts';
import { boundsAround, boundsMeet } from '../bounds.ts';
import type { Polygon, Shape } from '../shapes.ts';
import { simplify } from '../simplify.ts';
import { NEAR, TOLERANCE } from '../tolerance.ts';
import { distanceToEdge, edge, type Edge, offLine } from './pieces.ts';

/** Whether `at` is in the area of `shape` or on its rim. Points and segments have no area. */
export function covers(shape: Shape, at: Vec): boolean {
  if (!boundsMeet(shape.bounds, boundsAround(at, 0))) return false;
  const simple = simplify(shape);
  switch (simple.kind) {
    case 'point':
    case 'segment':
      return false;
    case 'circle':
      return length(subtract(at, simple.centre)) <= simple.radius + TOLERANCE;
    case 'rect':
      return true;
    case 'polygon':
      return encloses(edgesOf(simple), at);
    case 'compound':
      return simple.parts.some((part) => covers(part, at));
  }
}

/** False only if all of `shape` is further than `reach` from `at`. Unlike `overlaps`, it traces no outline. */
export function mayReach(shape: Shape, at: Vec, reach: number): boolean {
  if (!boundsMeet(shape.bounds, boundsAround(at, reach))) return false;
  if (shape.kind === 'compound') return shape.parts.some((part) => mayReach(part, at, reach));
  if (shape.kind === 'circle') return length(subtract(at, shape.centre)) <= shape.radius + reach;
  if (shape.kind !== 'polygon') return true;
  const edges = edgesOf(shape);
  return edges.length === 0 || edges.some((side) => distanceToEdge(side, at) <= reach) || encloses(edges, at);
}

/** The edges of a closed ring of points, without those of no length. */
export const edgesAround = (points: readonly Vec[]): Edge[] =>
  points.map((b, index) => edge(points.at(index - 1) ?? b, b)).filter((side) => side.length > TOLERANCE);

const rings = new WeakMap<Polygon, readonly Edge[]>();

function edgesOf(shape: Polygon): readonly Edge[] {
  let edges = rings.get(shape);
  if (!edges) rings.set(shape, (edges = edgesAround(shape.points)));
  return edges;
}

/** A ray from within a ring crosses it an odd number of times. */
function encloses(edges: readonly Edge[], at: Vec): boolean {
  let inside = false;
  for (const side of edges) {
    if (Math.abs(offLine(side, at)) <= NEAR && distanceToEdge(side, at) <= TOLERANCE) return true;
    const { a, b } = side;
    if (a.y > at.y !== b.y > at.y && at.x < a.x + ((at.y - a.y) / (b.y - a.y)) * (b.x - a.x))
      inside = !inside;
  }
  return inside;
}
