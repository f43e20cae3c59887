// A circle against a segment: its face, or one of its two ends.
import { cross, dot, subtract, type Vec } from '../../vec.ts';
import { type Contact, contact, type PairCast } from '../contact.ts';
import { distanceToEdge, type Edge, edge } from '../outline/pieces.ts';
import { advance, landOnFace, NEVER, type Path } from '../path.ts';
import type { Circle, Segment } from '../shapes.ts';
import { PARALLEL, TOLERANCE } from '../tolerance.ts';
import { type Disc, discAt, enterDisc, uncoverCorners } from './discs.ts';
import type { Pair } from './pair.ts';

const castCircleSegment: PairCast<Circle, Segment> = (circle, path, { a, b }, side) => {
  if (side === 'inside') return uncoverCorners(circle, path, [a, b], side);
  const face = cross(subtract(b, a), path.direction) > 0 ? edge(a, b) : edge(b, a);
  return landOnEdge(circle, path, face) ?? hitEnd(circle, path, a, b) ?? hitEnd(circle, path, b, a);
};

export function landOnEdge({ centre, radius }: Disc, path: Path, face: Edge): Contact | null {
  const { along, normal } = face;
  const offset = subtract(centre, face.a);
  const gap = dot(offset, normal) - radius;
  const closing = -dot(path.direction, normal);
  const distance = landOnFace(
    gap,
    closing,
    dot(offset, along),
    dot(path.direction, along),
    face.length,
    path,
  );
  if (distance === NEVER) return null;
  const { x, y } = advance(centre, path, distance);
  return contact(distance, { x: x - normal.x * radius, y: y - normal.y * radius }, normal, 'outside');
}

function hitEnd(circle: Circle, path: Path, end: Vec, otherEnd: Vec): Contact | null {
  const found = enterDisc(circle, path, discAt(end));
  // Anywhere but beyond the end, the circle is already across the segment.
  return found && dot(found.normal, subtract(otherEnd, end)) <= PARALLEL ? found : null;
}

export const CIRCLE_SEGMENT: Pair<Circle, Segment> = {
  cast: castCircleSegment,
  overlap: ({ centre, radius }, { a, b }) => distanceToEdge(edge(a, b), centre) < radius - TOLERANCE,
};
