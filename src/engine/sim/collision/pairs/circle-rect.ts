// A ball against a brick: the pair that a game casts most.
import { clamp } from '../../scalar.ts';
import { normalise } from '../../vec.ts';
import { boundsFit, cornersOf } from '../bounds.ts';
import { type Contact, contact, type PairCast } from '../contact.ts';
import { advance, enterCircle, landOnFace, NEVER, type Path } from '../path.ts';
import type { Circle, Rect } from '../shapes.ts';
import { TOLERANCE } from '../tolerance.ts';
import { leaveBox } from './boxes.ts';
import { uncoverCorners } from './discs.ts';
import type { Pair } from './pair.ts';

const castCircleRect: PairCast<Circle, Rect> = (circle, path, rect, side) => {
  // Both are convex, so the circle enters in one place at most, and the first one found is it.
  if (side === 'outside') return hitFace(circle, path, rect) ?? hitCorner(circle, path, rect);
  // A circle is within a rect exactly when its bounds are.
  if (boundsFit(circle.bounds, rect.bounds)) return leaveBox(circle, path, rect, side);
  return boundsFit(rect.bounds, circle.bounds)
    ? uncoverCorners(circle, path, cornersOf(rect.bounds), side)
    : null;
};

function hitFace({ centre, bounds: ball }: Circle, path: Path, { bounds: box, size }: Rect): Contact | null {
  const { x, y } = path.direction;
  const floorGap = y > 0 ? box.bottom - ball.top : ball.bottom - box.top;
  const toFloor = landOnFace(floorGap, Math.abs(y), centre.x - box.left, x, size.x, path);
  if (toFloor !== NEVER) {
    const point = { x: centre.x + x * toFloor, y: y > 0 ? box.bottom : box.top };
    return contact(toFloor, point, { x: 0, y: -Math.sign(y) }, 'outside');
  }
  const wallGap = x > 0 ? box.left - ball.right : ball.left - box.right;
  const toWall = landOnFace(wallGap, Math.abs(x), centre.y - box.bottom, y, size.y, path);
  if (toWall === NEVER) return null;
  const point = { x: x > 0 ? box.left : box.right, y: centre.y + y * toWall };
  return contact(toWall, point, { x: -Math.sign(x), y: 0 }, 'outside');
}

function hitCorner({ centre, radius }: Circle, path: Path, { bounds: box }: Rect): Contact | null {
  for (let sideY = -1; sideY <= 1; sideY += 2) {
    for (let sideX = -1; sideX <= 1; sideX += 2) {
      const x = sideX < 0 ? box.left : box.right;
      const y = sideY < 0 ? box.bottom : box.top;
      const offset = { x: centre.x - x, y: centre.y - y };
      const distance = enterCircle(offset, radius, path);
      if (distance === NEVER) continue;
      const away = advance(offset, path, distance);
      // Anywhere but beyond both of the corner's faces, the circle is already in the rect.
      if (away.x * sideX < -TOLERANCE || away.y * sideY < -TOLERANCE) continue;
      return contact(distance, { x, y }, normalise(away), 'outside');
    }
  }
  return null;
}

function circleOverlapsRect({ centre, radius }: Circle, { bounds: box }: Rect): boolean {
  const x = centre.x - clamp(centre.x, box.left, box.right);
  const y = centre.y - clamp(centre.y, box.bottom, box.top);
  return Math.sqrt(x * x + y * y) < radius - TOLERANCE;
}

export const CIRCLE_RECT: Pair<Circle, Rect> = { cast: castCircleRect, overlap: circleOverlapsRect };
