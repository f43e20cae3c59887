import type { Entity } from '../../../engine/sim/entity.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import type { Density } from '../rules/climb-rules.ts';

/** Keeps items, or monsters, from crowding a page. */
export class Crowd {
  /** The top edges of the last few, oldest first. */
  private readonly tops: number[];

  constructor(private readonly density: Density) {
    this.tops = Array.from({ length: density.perPage }, () => -Infinity);
  }

  /** The chance that a platform at `height` gets one: none if a page could then show too many. */
  chanceAt(height: number): number {
    if (height - Math.min(...this.tops) <= PAGE_HEIGHT) return 0;
    return this.density.chances.findLast(({ fromHeight }) => fromHeight <= height)?.chance ?? 0;
  }

  record({ top }: Entity): void {
    this.tops.shift();
    this.tops.push(top);
  }
}
