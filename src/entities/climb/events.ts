import type { Vec } from '../../engine/sim/vec.ts';
import type { ItemKind, MonsterKind, PlatformKind } from './kinds.ts';

export type GameOverCause = 'fell' | MonsterKind;

/**
 * What happened in a tick, to or by the hopper of `player`. `x` and `y` are the world centre of the
 * entity that `id` names, or else of the hopper.
 */
export type ClimbEvent = Readonly<
  { player: number; x: number; y: number } & (
    | { type: 'landed'; id: number; variant: PlatformKind }
    | { type: 'platform-broke'; id: number }
    | { type: 'item-taken'; id: number; variant: ItemKind }
    | { type: 'boost-ended'; variant: ItemKind }
    | { type: 'shot'; aim: Vec }
    | { type: 'monster-killed'; id: number; variant: MonsterKind; by: 'stomp' | 'bullet' }
    | { type: 'hurt'; id: number; variant: MonsterKind }
    | { type: 'game-over'; cause: GameOverCause }
  )
>;
