import type { Vec } from '../../engine/sim/vec.ts';
import type { BrickColour, BrickKind, DropKind, EffectName } from '../balls/kinds.ts';

export type BlowSource = 'ball' | 'bullet' | 'blast' | 'lightning';
export type Surface = 'wall' | 'obstacle' | 'floor' | 'paddle';
export type HelpStage = 'none' | 'nudge' | 'pierce' | 'lightning';

/** Gives each event a place, and each `type` a member of its own, so that checks of it narrow. */
export type At<Event extends { type: string }> = {
  [Type in Event['type']]: Readonly<{ x: number; y: number } & Event & { type: Type }>;
}[Event['type']];

interface BrickNews {
  id: number;
  variant: BrickKind;
  colour?: BrickColour;
  /** Hits left. */
  health: number;
}

interface BlowNews extends BrickNews {
  by: BlowSource;
  /** Of the ball that hit, this hit included; 0 for anything else. */
  chain: number;
}

/** What balls and bricks report, in any mode. `x` and `y` are the brick's centre, or else the touch point. */
export type WallEvent = At<
  | ({ type: 'brick-hit' | 'brick-broke' | 'brick-resisted' } & BlowNews)
  | ({ type: 'brick-healed' | 'brick-grew' } & BrickNews)
  | { type: 'exploded' }
  | { type: 'wall-hit'; id: number; surface: Surface; normal: Vec }
>;

/** `x` and `y` are the world centre of the entity that `id` names, or else of the paddle. */
export type BricksEvent =
  | WallEvent
  | At<
      | { type: 'served' | 'ball-split' | 'ball-lost' | 'shot' | 'bullet-spent'; id: number }
      | { type: 'paddle-hit'; id: number; bumped: boolean }
      | { type: 'bumped' | 'hurt' | 'game-over' }
      | { type: 'scored'; points: number }
      | { type: 'drop-fell' | 'drop-caught'; id: number; variant: DropKind }
      | { type: 'effect-applied'; name: EffectName }
      | { type: 'help-came'; stage: Exclude<HelpStage, 'none'> }
      | { type: 'lightning'; id: number }
      // A level is passed when it has nothing to break.
      | { type: 'level-started' | 'level-cleared' | 'level-passed'; index: number }
    >;
