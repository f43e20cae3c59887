import { Entity } from '../../../engine/sim/entity.ts';
import type { Hopper } from '../hopper.ts';
import type { Platform } from '../platform.ts';
import type { PrankRules } from './duel-rules.ts';
import type { PrankKind } from './kinds.ts';

/** It carries a prank up from the bottom of the page, so whoever is behind has the first chance at it. */
export class Balloon extends Entity {
  readonly kind = 'balloon';
  ticks = 0;

  constructor(
    id: number,
    readonly prank: PrankRules,
    x: number,
    y: number,
    size: number,
  ) {
    super(id, x, y, size, size);
  }

  get variant(): PrankKind {
    return this.prank.variant;
  }
}

/** A prank that has been thrown. Its rules move it. */
export class Prank extends Entity {
  readonly kind = 'prank';
  ticks = 0;
  /** The value of `ticks` when it last changed hands. */
  passedAt = 0;
  /** The platforms that it will take away. */
  marked: Platform[] = [];

  constructor(
    id: number,
    readonly rules: PrankRules,
    public thrower: Hopper,
    public victim: Hopper,
  ) {
    super(id, thrower.x, thrower.y, rules.size, rules.size);
  }

  get variant(): PrankKind {
    return this.rules.variant;
  }

  get isWarning(): boolean {
    return this.ticks < this.rules.warningTicks;
  }
}
