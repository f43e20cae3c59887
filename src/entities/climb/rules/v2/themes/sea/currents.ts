// Bands of water that run across the page, each the other way from the last. They depend on height alone.
import { clamp } from '../../../../../../engine/sim/scalar.ts';
import { perTick } from '../../../../../../engine/sim/units.ts';

export const CURRENT = {
  /** Between the middles of two bands. */
  spacing: 1000,
  height: 340,
  /** It builds up over this many pixels from a band's edge. */
  edge: 50,
  speed: perTick(240),
} as const;

/** The band whose middle is nearest to `height`. Its `direction` is 1 for right. */
export function currentNear(height: number): { y: number; direction: number } {
  const index = Math.floor(height / CURRENT.spacing);
  return { y: (index + 0.5) * CURRENT.spacing, direction: index % 2 === 0 ? 1 : -1 };
}

/** Pixels a tick to the right. */
export function currentAt(height: number): number {
  const { y, direction } = currentNear(height);
  const depth = CURRENT.height / 2 - Math.abs(height - y);
  return direction * CURRENT.speed * clamp(depth / CURRENT.edge, 0, 1);
}
