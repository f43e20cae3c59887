import type { Vec } from '../../../engine/sim/vec.ts';
import type { At } from '../../balls/events.ts';
import type { BrickColour } from '../../balls/kinds.ts';

export type DoorNews = 'switched-on' | 'switched-off' | 'door-opened' | 'door-shut';

/** `x` and `y` are the centre of the entity that `id` names. */
export type MachineryEvent = At<
  | { type: 'bumper-kicked'; id: number; normal: Vec }
  /** `id` is the ball, which left from `from`. `pair` counts the level's portals from 0. */
  | { type: 'ball-warped'; id: number; pair: number; from: Vec }
  | { type: 'well-entered'; id: number }
  | { type: DoorNews; id: number; colour: BrickColour }
  /** `id` is the ball that a moving thing would have pinched. */
  | { type: 'turned-back'; id: number }
>;
