import type { Vec } from '../../engine/sim/vec.ts';
import type { ArenaEnemy, ChapterName, HazardKind, ItemKind, MonsterKind, PlatformKind } from './kinds.ts';

/** What can cost a heart. */
export type HurtCause = MonsterKind | ArenaEnemy | 'thorn' | 'ink';
/** The entity that hurts, and where. */
export type HurtSource = Vec & { readonly id: number };
export type GameOverCause = 'fell' | HurtCause | HazardKind;
export type Weapon = 'stomp' | 'bullet';

/**
 * What happened in a tick, to or by the hopper of `player`. `x` and `y` are the world centre of the
 * entity that `id` names, or else of the hopper. An event that no hopper caused names the leader.
 */
export type ClimbEvent = Readonly<
  { player: number; x: number; y: number } & (
    | { type: 'landed'; id: number; variant: PlatformKind }
    | { type: 'platform-broke'; id: number }
    | { type: 'platform-burst'; id: number }
    | { type: 'platform-returned'; id: number; variant: PlatformKind }
    | { type: 'item-taken'; id: number; variant: ItemKind }
    | { type: 'boost-ended'; variant: ItemKind }
    | { type: 'shot'; aim: Vec }
    | { type: 'monster-hit'; id: number; variant: MonsterKind; hitsLeft: number }
    | { type: 'monster-killed'; id: number; variant: MonsterKind; by: Weapon }
    | { type: 'hazard-hit'; id: number; variant: HazardKind; hitsLeft: number }
    | { type: 'hazard-destroyed'; id: number; variant: HazardKind; by: Weapon }
    | { type: 'hurt'; id: number; variant: HurtCause }
    | { type: 'shield-broke'; id: number; variant: HurtCause }
    | { type: 'caught'; id: number; variant: HazardKind }
    | { type: 'chapter-reached'; name: ChapterName }
    | { type: 'game-over'; cause: GameOverCause }
  )
>;
