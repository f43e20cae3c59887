import type { BlueprintKinds } from './rules/v2/themes/blueprint/kinds.ts';
import type { MeadowKinds } from './rules/v2/themes/meadow/kinds.ts';
import type { NightKinds } from './rules/v2/themes/night/kinds.ts';
import type { NotebookKinds } from './rules/v2/themes/notebook/kinds.ts';
import type { SeaKinds } from './rules/v2/themes/sea/kinds.ts';
import type { SkyKinds } from './rules/v2/themes/sky/kinds.ts';
import type { SnowKinds } from './rules/v2/themes/snow/kinds.ts';
import type { SpaceKinds } from './rules/v2/themes/space/kinds.ts';

/** What each theme adds to the common kinds. */
export interface ThemeKinds {
  notebook: NotebookKinds;
  meadow: MeadowKinds;
  sky: SkyKinds;
  blueprint: BlueprintKinds;
  night: NightKinds;
  space: SpaceKinds;
  sea: SeaKinds;
  snow: SnowKinds;
}
type Themed = ThemeKinds[keyof ThemeKinds];

export type PlatformKind = CommonPlatformKind | Themed['platform'];
export type MonsterKind = CommonMonsterKind | Themed['monster'];
export type AttackKind = Themed['attack'];

export type CommonPlatformKind =
  'normal' | 'broken' | 'moving' | 'disappearing' | 'vertical' | 'countdown' | 'thorn';
export type ItemKind =
  | 'comet'
  | 'spring'
  | 'trampoline'
  | 'propeller-hat'
  | 'jetpack'
  | 'rocket'
  | 'shield'
  | 'spring-shoes'
  | 'heart';
export type CommonMonsterKind = 'scribble' | 'blot' | 'snapper' | 'moth';
export type HazardKind = 'black-hole' | 'ufo';
export type HopperState = 'rising' | 'falling' | 'boosted' | 'game-over';
export type HopperEffectName =
  'shield' | 'spring-shoes' | 'grace' | 'sheltered' | 'heart' | 'flattened' | 'dizzy';
export const CHAPTER_NAMES = [
  'notebook',
  'meadow',
  'sky',
  'blueprint',
  'night',
  'space',
  'sea',
  'snow',
] as const;
export type ChapterName = (typeof CHAPTER_NAMES)[number];
/** What attacks in Breakthrough's arenas: bricks, and guardians. */
export type ArenaEnemy =
  | 'dripper'
  | 'shooter'
  | 'hatcher'
  | 'shielder'
  | 'crab'
  | 'snail'
  | 'serpent'
  | 'owl'
  | 'jellyfish'
  | 'kraken';
