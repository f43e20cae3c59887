// Cuts a piece where others meet it, so that each stretch lies wholly on one side of them.
import { add, cross, dot, length, scale, subtract, type Vec } from '../../vec.ts';
import { boundsMeet } from '../bounds.ts';
import { NEAR, PARALLEL, TOLERANCE } from '../tolerance.ts';
import { type Arc, distanceTo, type Edge, offLine, type Piece, stretch } from './pieces.ts';

export function cut(piece: Piece, others: readonly Piece[]): Piece[] {
  const cuts: Vec[] = [];
  for (const other of others) {
    if (!boundsMeet(piece.bounds, other.bounds) || liesAside(piece, other) || liesAside(other, piece))
      continue;
    for (const at of [other.a, other.b, ...crossings(piece, other)]) {
      if (distanceTo(piece, at) <= TOLERANCE && distanceTo(other, at) <= TOLERANCE) cuts.push(at);
    }
  }
  if (cuts.length === 0) return [piece];

  // An arc is short enough to be ordered along its chord too.
  const chord = subtract(piece.b, piece.a);
  cuts.sort((p, q) => dot(subtract(p, q), chord));
  const stretches: Piece[] = [];
  let start = piece.a;
  for (const at of cuts) {
    if (length(subtract(at, start)) <= TOLERANCE || length(subtract(at, piece.b)) <= TOLERANCE) continue;
    stretches.push(stretch(piece, start, at));
    start = at;
  }
  return [...stretches, stretch(piece, start, piece.b)];
}

/** Whether both are edges, and all of `q` keeps to one side of the line of `p`. */
function liesAside(p: Piece, q: Piece): boolean {
  if (p.kind === 'arc' || q.kind === 'arc') return false;
  const start = offLine(p, q.a);
  const end = offLine(p, q.b);
  return Math.min(start, end) > NEAR || Math.max(start, end) < -NEAR;
}

/** Where the whole lines or circles that two pieces lie on meet. */
function crossings(p: Piece, q: Piece): Vec[] {
  if (p.kind === 'edge') return q.kind === 'edge' ? lineLine(p, q) : lineCircle(p, q);
  return q.kind === 'edge' ? lineCircle(q, p) : circleCircle(p, q);
}

function lineLine(p: Edge, q: Edge): Vec[] {
  const sine = cross(p.along, q.along);
  if (Math.abs(sine) <= PARALLEL) return [];
  return [add(p.a, scale(p.along, cross(subtract(q.a, p.a), q.along) / sine))];
}

const lineCircle = ({ a, normal }: Edge, circle: Arc): Vec[] =>
  chordEnds(circle, normal, dot(subtract(a, circle.centre), normal));

function circleCircle(p: Arc, q: Arc): Vec[] {
  const between = subtract(q.centre, p.centre);
  const apart = length(between);
  if (apart <= TOLERANCE) return [];
  const toChord = (apart + ((p.radius - q.radius) * (p.radius + q.radius)) / apart) / 2;
  return chordEnds(p, scale(between, 1 / apart), toChord);
}

/** The ends of the chord that lies `offset` from the centre along `normal`. A tangent has one. */
function chordEnds({ centre, radius }: Arc, normal: Vec, offset: number): Vec[] {
  const middle = add(centre, scale(normal, offset));
  const depth = radius - Math.abs(offset);
  if (depth <= TOLERANCE) return depth < -TOLERANCE ? [] : [middle];
  const half = scale({ x: -normal.y, y: normal.x }, Math.sqrt(depth * (radius + Math.abs(offset))));
  return [add(middle, half), subtract(middle, half)];
}
