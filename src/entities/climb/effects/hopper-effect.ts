import type { Effect } from '../../../engine/sim/effects.ts';
import type { Hopper } from '../hopper.ts';
import type { HopperEffectName } from '../kinds.ts';
import type { Rise } from '../rise.ts';
import type { World } from '../world.ts';

export interface HopperEffect extends Effect<Hopper, World> {
  readonly name: HopperEffectName;
  /** Takes the place of the plain jump. */
  readonly jump?: Rise;
  /** Takes the place of the usual grip. */
  readonly steerGrip?: number;
  /** `all` keeps every danger off while it lasts. `one-hit` ends in place of a heart. */
  readonly guards?: 'all' | 'one-hit';
}
