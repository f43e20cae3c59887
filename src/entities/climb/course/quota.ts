import type { SpecialPlatformRules } from '../rules/climb-rules.ts';

/** Makes sure that each interval of height has a platform of one special kind. */
export class Quota {
  private lastHeight = -Infinity;

  constructor(readonly rules: SpecialPlatformRules) {}

  /** The last height of the interval around `height`, or Infinity if that interval needs no more. */
  deadline(height: number): number {
    const { fromHeight, interval } = this.rules;
    // A pattern may have covered the first interval.
    if (this.lastHeight === -Infinity && height >= fromHeight + interval) return height;
    const start = fromHeight + Math.floor((height - fromHeight) / interval) * interval;
    return height < fromHeight || this.lastHeight >= start ? Infinity : start + interval - 1;
  }

  record(height: number): void {
    this.lastHeight = height;
  }
}
