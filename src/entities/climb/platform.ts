import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import type { PlatformKind } from './kinds.ts';
import { CoursePart } from './course-part.ts';
import type { Patrol } from './patrol.ts';
import type { PlatformRules } from './rules/climb-rules.ts';

/** A step is a platform that a route may need. The others are decoys. */
export const isStep = ({ bears, hurts }: PlatformRules): boolean => bears !== 'never' && !hurts;

export class Platform extends CoursePart {
  readonly kind = 'platform';
  /** Null until its fuse is lit. */
  fuseTicksLeft: number | null = null;

  constructor(
    id: number,
    readonly rules: PlatformRules,
    x: number,
    y: number,
    patrol: Patrol | null = null,
  ) {
    super(id, x, y, rules.width, rules.height);
    this.patrol = patrol;
  }

  get variant(): PlatformKind {
    return this.rules.variant;
  }

  /** Until it bursts, with the fraction. Null until its fuse is lit. */
  get secondsLeft(): number | null {
    return this.fuseTicksLeft === null ? null : this.fuseTicksLeft / TICKS_PER_SECOND;
  }
}
