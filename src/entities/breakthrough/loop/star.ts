import { Entity } from '../../../engine/sim/entity.ts';
import type { Vec } from '../../../engine/sim/vec.ts';

/** 'hanging' ones wait on a climb. A spilled one falls, rests on the floor and sinks, unless it flies 'homing' to the hopper. */
export type StarState = 'hanging' | 'falling' | 'resting' | 'sinking' | 'homing';

export class Star extends Entity {
  readonly kind = 'star';
  // Pixels a tick.
  velocityX = 0;
  velocityY = 0;
  fallSpeed = 0;
  restTicksLeft = 0;

  constructor(
    id: number,
    { x, y }: Vec,
    size: number,
    public variant: StarState,
    /** How many stars it counts for. A hanging one takes the multiplier as it is caught. */
    public worth: number,
  ) {
    super(id, x, y, size, size);
  }
}
