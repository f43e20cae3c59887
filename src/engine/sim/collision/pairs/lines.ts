// Points and segments against each other. With no depth to sink into, any crossing is a contact.
import { clamp } from '../../scalar.ts';
import { add, cross, dot, length, normalise, scale, subtract, type Vec } from '../../vec.ts';
import { type Contact, contact, earlier, mirrored, type PairCast } from '../contact.ts';
import { advance, closeGap, NEVER, type Path } from '../path.ts';
import type { Line } from '../shapes.ts';
import { PARALLEL, TOLERANCE } from '../tolerance.ts';
import type { Pair } from './pair.ts';

/** A line as a start, a unit direction and a length. */
interface Span {
  readonly start: Vec;
  readonly along: Vec;
  readonly length: number;
}

const castLines: PairCast<Line, Line> = (mover, path, target, side) => {
  if (side === 'inside') return null;
  // A point has no direction of its own, so it takes the other's, or else the path's.
  const b = spanOf(target, spanOf(mover, path.direction).along);
  const a = spanOf(mover, b.along);
  if (!areParallel(a, b)) return earlier(castEnds(a, path, b), castTargetEnds(a, path, b, side));
  return Math.abs(cross(b.along, path.direction)) > PARALLEL
    ? castBroadside(a, path, b)
    : castEndOn(a, path, b);
};

/** Parallel lines have no near side while they touch, so any move across is an approach. */
function castBroadside(a: Span, path: Path, b: Span): Contact | null {
  const normal = normalAgainst(b, path);
  const distance = closeGap(dot(subtract(a.start, b.start), normal), -dot(path.direction, normal), path);
  if (distance === NEVER) return null;
  const [low, high] = shadow(a, advance(a.start, path, distance), b);
  if (high < -TOLERANCE || low > b.length + TOLERANCE) return null;
  const middle = (clamp(low, 0, b.length) + clamp(high, 0, b.length)) / 2;
  return contact(distance, pointAlong(b, middle), normal, 'outside');
}

function castEndOn(a: Span, path: Path, b: Span): Contact | null {
  if (Math.abs(cross(subtract(a.start, b.start), b.along)) > TOLERANCE) return null;
  const [low, high] = shadow(a, a.start, b);
  const forward = dot(path.direction, b.along) > 0;
  const gap = forward ? -high : low - b.length;
  const distance = closeGap(gap, 1, path);
  // Two points in one place can only part.
  if (distance === NEVER || gap + a.length + b.length <= TOLERANCE) return null;
  return contact(distance, pointAlong(b, forward ? 0 : b.length), scale(path.direction, -1), 'outside');
}

/** The leading end of `a` against the face of `b`, where the two are not parallel. */
function castEnds(a: Span, path: Path, b: Span): Contact | null {
  const normal = normalAgainst(b, path);
  const leadsWithStart = dot(a.along, normal) > 0;
  const tip = pointAlong(a, leadsWithStart ? 0 : a.length);
  const distance = closeGap(dot(subtract(tip, b.start), normal), -dot(path.direction, normal), path);
  if (distance === NEVER) return null;
  const at = dot(subtract(advance(tip, path, distance), b.start), b.along);
  if (at < -TOLERANCE || at > b.length + TOLERANCE) return null;
  if (at <= TOLERANCE || at >= b.length - TOLERANCE) {
    // End to end, they go on to cross only if both trail off to the same side of the path.
    const moverSide = cross(path.direction, a.along) * (leadsWithStart ? 1 : -1);
    const targetSide = cross(path.direction, b.along) * (at <= TOLERANCE ? 1 : -1);
    if (moverSide * Math.sign(targetSide) <= PARALLEL) return null;
  }
  return contact(distance, pointAlong(b, at), normal, 'outside');
}

const castTargetEnds = mirrored(castEnds);

function linesOverlap(first: Line, second: Line): boolean {
  const b = spanOf(second, spanOf(first, { x: 1, y: 0 }).along);
  const a = spanOf(first, b.along);
  if (!areParallel(a, b)) return straddles(a, b) && straddles(b, a);
  const [low, high] = shadow(a, a.start, b);
  const apart = Math.abs(cross(subtract(a.start, b.start), b.along));
  return apart <= TOLERANCE && high >= -TOLERANCE && low <= b.length + TOLERANCE;
}

function straddles(a: Span, b: Span): boolean {
  const start = cross(b.along, subtract(a.start, b.start));
  const end = start + cross(b.along, a.along) * a.length;
  return Math.min(start, end) < -TOLERANCE && Math.max(start, end) > TOLERANCE;
}

function spanOf(line: Line, fallback: Vec): Span {
  if (line.kind === 'point') return { start: line.at, along: fallback, length: 0 };
  const reach = subtract(line.b, line.a);
  return { start: line.a, along: normalise(reach), length: length(reach) };
}

/** The stretch of `b`'s line that `a` covers when it starts at `start`. */
function shadow(a: Span, start: Vec, b: Span): [low: number, high: number] {
  const from = dot(subtract(start, b.start), b.along);
  const to = from + dot(a.along, b.along) * a.length;
  return [Math.min(from, to), Math.max(from, to)];
}

const areParallel = (a: Span, b: Span): boolean => Math.abs(cross(a.along, b.along)) <= PARALLEL;

const pointAlong = (span: Span, distance: number): Vec => add(span.start, scale(span.along, distance));

const normalAgainst = ({ along }: Span, { direction }: Path): Vec =>
  cross(along, direction) > 0 ? { x: along.y, y: -along.x } : { x: -along.y, y: along.x };

export const LINES: Pair<Line, Line> = { cast: castLines, overlap: linesOverlap };
