import type { Vec } from '../../engine/sim/vec.ts';
import type { BrickColour, BrickKind, DropKind, EffectName } from './kinds.ts';

export type BlowSource = 'ball' | 'bullet' | 'blast' | 'lightning';
export type Surface = 'wall' | 'obstacle' | 'floor' | 'paddle';

/** Adds a place to each event, and gives each `type` its own member of the union, so that checks narrow it. */
export type At<Event extends { type: string }> = {
  [Type in Event['type']]: Readonly<{ x: number; y: number } & Event & { type: Type }>;
}[Event['type']];

interface BrickFields {
  id: number;
  variant: BrickKind;
  colour?: BrickColour;
  /** Hits left. */
  health: number;
}

interface BlowFields extends BrickFields {
  by: BlowSource;
  /** Of the ball that hit, this hit included; 0 for anything else. */
  chain: number;
}

/** What balls and bricks report, in any mode. `x` and `y` are the brick's centre, or else the touch point. */
export type WallEvent = At<
  | ({ type: 'brick-hit' | 'brick-broke' | 'brick-resisted' } & BlowFields)
  | ({ type: 'brick-healed' | 'brick-grew' } & BrickFields)
  | { type: 'exploded' }
  | { type: 'wall-hit'; id: number; surface: Surface; normal: Vec }
>;

/** What a ball field reports. `x` and `y` are the centre of the entity that `id` names, or else of the paddle. */
export type BallEvent =
  | WallEvent
  | At<
      | { type: 'served' | 'ball-split' | 'ball-lost' | 'lightning'; id: number }
      | { type: 'scored'; points: number }
      | { type: 'drop-fell' | 'drop-caught'; id: number; variant: DropKind }
      | { type: 'effect-applied'; name: EffectName }
    >;
