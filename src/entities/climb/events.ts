import type { Vec } from '../../engine/sim/vec.ts';
import type {
  ArenaEnemy,
  AttackKind,
  ChapterName,
  HazardKind,
  ItemKind,
  MonsterKind,
  PlatformKind,
} from './kinds.ts';

/** What can cost a heart. */
export type HurtCause = MonsterKind | ArenaEnemy | 'thorn' | 'ink' | 'fell';
/** The entity that hurts, and where. */
export type HurtSource = Vec & { readonly id: number };
export type GameOverCause = HurtCause | HazardKind;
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
    | { type: 'platform-acted'; id: number; variant: PlatformKind }
    | { type: 'platform-returned'; id: number; variant: PlatformKind }
    | { type: 'lamp-lit'; id: number }
    | { type: 'item-taken'; id: number; variant: ItemKind }
    | { type: 'boost-ended'; variant: ItemKind }
    | { type: 'shot'; aim: Vec }
    | { type: 'monster-hit'; id: number; variant: MonsterKind; hitsLeft: number }
    | { type: 'monster-killed'; id: number; variant: MonsterKind; by: Weapon; isDive?: true }
    | { type: 'monster-glanced'; id: number; variant: MonsterKind; by: Weapon }
    | { type: 'monster-wound-up'; id: number; variant: MonsterKind }
    | { type: 'monster-acted'; id: number; variant: MonsterKind }
    | { type: 'attack-warned'; id: number; variant: AttackKind }
    | { type: 'attack-began'; id: number; variant: AttackKind }
    | { type: 'attack-blocked'; id: number; variant: AttackKind }
    | { type: 'star-taken'; id: number }
    | { type: 'meter-filled' }
    | { type: 'meter-emptied' }
    | { type: 'dived' }
    | { type: 'dive-landed' }
    | { type: 'rescued' }
    | { type: 'finale-began'; name: ChapterName }
    | { type: 'finale-passed'; name: ChapterName; isUnhurt: boolean; stars: number }
    | { type: 'hazard-hit'; id: number; variant: HazardKind; hitsLeft: number }
    | { type: 'hazard-destroyed'; id: number; variant: HazardKind; by: Weapon }
    | { type: 'hurt'; id: number; variant: HurtCause }
    | { type: 'shield-broke'; id: number; variant: HurtCause }
    | { type: 'caught'; id: number; variant: HazardKind }
    | { type: 'chapter-reached'; name: ChapterName }
    | { type: 'stage-passed' }
    | { type: 'finished' }
    | { type: 'game-over'; cause: GameOverCause }
  )
>;

type OwnFields<Event> = Event extends { id: number } ? Omit<Event, 'player' | 'id' | 'x' | 'y'> : never;
/** An event of an entity, without the fields that the entity gives. */
export type PartEvent = OwnFields<ClimbEvent>;
