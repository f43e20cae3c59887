// Pieces, with the corners at which they meet: all that a sweep can touch.
import { add, scale, subtract, type Vec, ZERO } from '../../vec.ts';
import { NEAR, TOLERANCE } from '../tolerance.ts';
import { normalAt, type Piece } from './pieces.ts';

export interface Corner {
  readonly at: Vec;
  /** The unit direction in which each piece leaves it. A lone point has none. */
  readonly rays: Vec[];
  /** The sum of those pieces' normals, which tells a spike from a notch with the same rays. */
  outward: Vec;
}

export interface Surface {
  readonly pieces: readonly Piece[];
  readonly corners: readonly Corner[];
}

/** Corners are filed by narrow bands, so that finding one takes no long search. The slant keeps a row apart. */
const bandOf = ({ x, y }: Vec): number => Math.floor((x + 0.618 * y) / NEAR);

/** A corner this close to another band is filed there too. */
const REACH: Vec = { x: 3 * TOLERANCE, y: 3 * TOLERANCE };

export function surfaceOf(pieces: readonly Piece[], lonePoints: readonly Vec[] = []): Surface {
  const corners: Corner[] = [];
  const bands = new Map<number, Corner[]>();
  const cornerAt = (at: Vec): Corner => {
    const known = findCorner(bands.get(bandOf(at)) ?? [], at);
    if (known) return known;
    const corner = { at, rays: [], outward: ZERO };
    corners.push(corner);
    const [first, last] = [bandOf(subtract(at, REACH)), bandOf(add(at, REACH))];
    for (const band of first === last ? [first] : [first, last])
      bands.set(band, [...(bands.get(band) ?? []), corner]);
    return corner;
  };
  const join = (piece: Piece, at: Vec, heading: number): void => {
    const normal = normalAt(piece, at);
    const corner = cornerAt(at);
    corner.rays.push(scale({ x: -normal.y, y: normal.x }, heading));
    corner.outward = add(corner.outward, normal);
  };
  for (const piece of pieces) {
    const heading = piece.kind === 'arc' && piece.hollow ? -1 : 1;
    join(piece, piece.a, heading);
    join(piece, piece.b, -heading);
  }
  lonePoints.forEach(cornerAt);
  return { pieces, corners };
}

/** Two pieces may each end a tolerance away from where they meet. */
export const findCorner = (corners: readonly Corner[], { x, y }: Vec): Corner | undefined =>
  corners.findLast(({ at }) => Math.abs(at.x - x) <= 2 * TOLERANCE && Math.abs(at.y - y) <= 2 * TOLERANCE);
