import { Entity } from '../../engine/sim/entity.ts';
import type { PlatformKind } from './kinds.ts';
import { patrolPosition, type Patrol } from './patrol.ts';
import type { PlatformRules } from './rules/climb-rules.ts';

export class Platform extends Entity {
  readonly kind = 'platform';

  constructor(
    id: number,
    readonly rules: PlatformRules,
    x: number,
    y: number,
    readonly patrol: Patrol | null = null,
  ) {
    super(id, x, y, rules.width, rules.height);
  }

  get variant(): PlatformKind {
    return this.rules.variant;
  }

  /** Puts it where the end of `tick` finds it, however late in the run it was laid. */
  moveTo(tick: number): void {
    if (!this.patrol) return;
    this.previousX = patrolPosition(this.patrol, tick - 1);
    this.x = patrolPosition(this.patrol, tick);
  }
}
