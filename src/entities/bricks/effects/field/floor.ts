import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { rect } from '../../../../engine/sim/collision/index.ts';
import { PAGE_WIDTH, secondsToTicks } from '../../../../engine/sim/units.ts';
import type { FieldEffect } from '../../field.ts';

/** Its top. A ball has room to pass between it and the paddle. */
export const FLOOR_Y = 120;
const THICKNESS = 10;

export const FLOOR = deepFreeze<FieldEffect>({
  name: 'floor',
  ticks: secondsToTicks(10),
  stacking: 'refresh',
  solid: {
    surface: 'floor',
    shape: rect({ x: 0, y: FLOOR_Y - THICKNESS }, { x: PAGE_WIDTH, y: THICKNESS }),
    // It comes too late for a ball that is already past.
    blocks: ({ bottom }) => bottom > FLOOR_Y - 1,
  },
});
