import { Behaviours } from '../../engine/sim/behaviour.ts';
import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import type { PlatformKind } from './kinds.ts';
import { CoursePart } from './course-part.ts';
import type { Hopper } from './hopper.ts';
import type { Patrol } from './patrol.ts';
import type { PlatformRules } from './rules/climb-rules.ts';
import type { ClimbWorld } from './world.ts';

/** A step is a platform that a route may need. The others are decoys. */
export const isStep = ({ bears, hurts }: PlatformRules): boolean => bears !== 'never' && !hurts;

export class Platform extends CoursePart {
  readonly kind = 'platform';
  declare readonly rules: PlatformRules;
  /** Null until its fuse is lit. */
  fuseTicksLeft: number | null = null;
  /** While it is off, feet pass through it. */
  isOff = false;

  constructor(id: number, rules: PlatformRules, x: number, y: number, patrol: Patrol | null = null) {
    super(id, rules, x, y);
    this.patrol = patrol;
  }

  get variant(): PlatformKind {
    return this.rules.variant;
  }

  /** The whole time of its fuse, if it has one. */
  get fuseTicks(): number | undefined {
    return this.rules.behaviours?.find(({ fuseTicks }) => fuseTicks)?.fuseTicks;
  }

  /** Seconds until it bursts. Null until its fuse is lit. */
  get secondsLeft(): number | null {
    return this.fuseTicksLeft === null ? null : this.fuseTicksLeft / TICKS_PER_SECOND;
  }

  reportActOn({ player }: Hopper, world: ClimbWorld): void {
    const { id, variant, x, y } = this;
    world.emit({ type: 'platform-acted', player, id, variant, x, y });
  }

  /** Makes a platform that is gone as good as new. */
  restore(): void {
    this.gone = false;
    this.fuseTicksLeft = null;
    this.behaviours = new Behaviours(this.rules.behaviours);
  }
}
