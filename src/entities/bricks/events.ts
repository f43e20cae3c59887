import type { At, BallEvent } from '../balls/events.ts';
import type { FightEvent } from './fight/events.ts';
import type { MachineryEvent } from './machinery/events.ts';
import type { PaceEvent } from './pace/events.ts';

export type HelpStage = 'none' | 'nudge' | 'pierce' | 'lightning';

/** `x` and `y` are the world centre of the entity that `id` names, or else of the paddle. */
export type BricksEvent =
  | BallEvent
  | FightEvent
  | MachineryEvent
  | PaceEvent
  | At<
      | { type: 'shot' | 'bullet-spent'; id: number }
      | { type: 'paddle-hit'; id: number; bumped: boolean }
      | { type: 'bumped' | 'hurt' | 'game-over' }
      | { type: 'help-came'; stage: Exclude<HelpStage, 'none'> }
      // A level is passed when it has nothing to break.
      | { type: 'level-started' | 'level-cleared' | 'level-passed'; index: number }
    >;
