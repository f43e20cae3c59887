// Every place where one surface, moved along a path, comes up against another.
import { cross, dot, scale, subtract, type Vec } from '../../vec.ts';
import { type Bounds, boundsAround, boundsMeet } from '../bounds.ts';
import { type Contact, contact, invert } from '../contact.ts';
import { landOnEdge } from '../pairs/circle-segment.ts';
import { discAt, enterDisc, leaveDisc } from '../pairs/discs.ts';
import { advance, closeGap, NEVER, type Path, reverse } from '../path.ts';
import { PARALLEL, TOLERANCE } from '../tolerance.ts';
import { type Arc, type Edge, spans } from './pieces.ts';
import { type Corner, findCorner, type Surface } from './surface.ts';

/** In no order, and with no regard to side: that depends on which surfaces the caller chose. */
export function touches(mover: Surface, path: Path, target: Surface): Contact[] {
  const mirrored = pokes(target, reverse(path), mover).map((found) => invert(found, path));
  return [...pokes(mover, path, target), ...mirrored];
}

/** The part of `surface` that can meet `other` along `move`. */
export const near = ({ pieces, corners }: Surface, other: Bounds, move: Vec): Surface => ({
  pieces: pieces.filter((piece) => boundsMeet(piece.bounds, other, move)),
  // A corner stands for piece ends that may lie a little to one side of it.
  corners: corners.filter(({ at }) => boundsMeet(boundsAround(at, 2 * TOLERANCE), other, move)),
});

/** The mover's corners and bulges against the target's pieces. Edges never meet before an end of one does. */
function pokes(mover: Surface, path: Path, target: Surface): Contact[] {
  const found: (Contact | null)[] = [];
  const bulges = mover.pieces.filter((piece): piece is Arc => piece.kind === 'arc' && !piece.hollow);
  for (const piece of target.pieces) {
    for (const corner of mover.corners) {
      found.push(
        piece.kind === 'edge' ? cornerOnEdge(corner, path, piece, target) : cornerOnArc(corner, path, piece),
      );
    }
    for (const bulge of bulges) {
      found.push(piece.kind === 'edge' ? bulgeOnEdge(bulge, path, piece) : bulgeOnArc(bulge, path, piece));
    }
  }
  return found.filter((touch) => touch !== null);
}

function cornerOnEdge(corner: Corner, path: Path, face: Edge, target: Surface): Contact | null {
  const { normal } = face;
  const distance = closeGap(dot(subtract(corner.at, face.a), normal), -dot(path.direction, normal), path);
  if (distance === NEVER || !pointsAt(corner, normal)) return null;
  const point = advance(corner.at, path, distance);
  const at = dot(subtract(point, face.a), face.along);
  if (at < -TOLERANCE || at > face.length + TOLERANCE) return null;
  if (at <= TOLERANCE || at >= face.length - TOLERANCE) {
    const end = findCorner(target.corners, at <= TOLERANCE ? face.a : face.b);
    if (end && slipsPast(corner, path, end, normal)) return null;
  }
  return contact(distance, point, normal, 'outside');
}

/** Corner to corner, two shapes slide by if each keeps to its own side of the path. */
function slipsPast(corner: Corner, { direction }: Path, end: Corner, normal: Vec): boolean {
  const isNotch = end.rays.some((ray) => dot(ray, normal) > PARALLEL);
  if (isNotch) return false;
  const sides = [
    ...end.rays.map((ray) => cross(direction, ray)),
    ...corner.rays.map((ray) => cross(ray, direction)),
  ];
  return sides.every((side) => side <= PARALLEL) || sides.every((side) => side >= -PARALLEL);
}

function cornerOnArc(corner: Corner, path: Path, curve: Arc): Contact | null {
  const found = (curve.hollow ? leaveDisc : enterDisc)(discAt(corner.at), path, curve);
  return found && faces(curve, found.normal) && pointsAt(corner, found.normal) ? found : null;
}

const bulgeOnEdge = (bulge: Arc, path: Path, face: Edge): Contact | null =>
  faces(bulge, scale(face.normal, -1)) ? landOnEdge(bulge, path, face) : null;

function bulgeOnArc(bulge: Arc, path: Path, curve: Arc): Contact | null {
  const found = (curve.hollow ? leaveDisc : enterDisc)(bulge, path, curve);
  return found && faces(curve, found.normal) && faces(bulge, scale(found.normal, -1)) ? found : null;
}

/** Whether `normal` is the arc's normal somewhere along it. */
const faces = (curve: Arc, normal: Vec): boolean => spans(curve, scale(normal, curve.hollow ? -1 : 1));

/** Whether, of all that is around it, the corner is first to meet a face with this normal. */
const pointsAt = ({ rays, outward }: Corner, normal: Vec): boolean =>
  dot(outward, normal) <= PARALLEL && rays.every((ray) => dot(ray, normal) >= -PARALLEL);
