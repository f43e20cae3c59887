// What a guardian is made of. Each game that has guardians adds their health and their attacks.
import type { Shape } from '../../../engine/sim/collision/core.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { GuardianName } from '../kinds.ts';
import type { CellSize } from '../wall/brick-spec.ts';

/** To and fro about a place, like a pendulum. */
export interface Swing {
  readonly min: number;
  readonly max: number;
  readonly start: number;
  /** Pixels a tick, on average. The sign is the way that it sets out. */
  readonly velocity: number;
  readonly swings: boolean;
}

export interface Limb {
  /** Its top-left corner at rest, on the page. */
  readonly at: Vec;
  readonly cell: CellSize;
  readonly rows: readonly string[];
  /** Unbreakable. It is measured from `at`, with y up. */
  readonly body?: Shape;
  /** Its offsets from `at`, sideways and vertically. */
  readonly sway?: Swing;
  readonly bob?: Swing;
}

export interface GuardianBody {
  readonly name: GuardianName;
  /** The lowest that any part of it gets, on the page. */
  readonly underside: number;
  /** Its one brick is the weak spot. */
  readonly head: Limb;
  readonly limbs: readonly Limb[];
}
