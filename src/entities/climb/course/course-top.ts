import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Platform } from '../platform.ts';
import { onPage } from '../patrol.ts';

/** The top of what has been laid, as it was laid: play may since have moved or broken its platforms. */
export interface CourseTop {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The highest edge that the step, or what stands on it, ever has. */
  readonly highestEdge: number;
  /** Whether every bounce from this level starts above `x`. */
  readonly isFixed: boolean;
}

export function courseTopOf({ x, y, width, height, patrol, lift }: Platform): CourseTop {
  return { x, y, width, highestEdge: (lift?.max ?? y) + height / 2, isFixed: !patrol };
}

/** Every x for something `width` wide whose edges are more than `margin` from the top's. */
export function placesClearOf(top: Pick<CourseTop, 'x' | 'width'>, width: number, margin: number): number[] {
  const { min, max } = onPage(width);
  const clearance = (top.width + width) / 2 + margin;
  const places = [];
  for (let x = min; x <= max; x++)
    if (Math.abs(wrappedOffset(top.x, x, PAGE_WIDTH)) > clearance) places.push(x);
  return places;
}
