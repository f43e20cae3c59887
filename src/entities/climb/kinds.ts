export type PlatformKind =
  'normal' | 'broken' | 'moving' | 'disappearing' | 'vertical' | 'countdown' | 'thorn';
export type ItemKind =
  'spring' | 'trampoline' | 'propeller-hat' | 'jetpack' | 'rocket' | 'shield' | 'spring-shoes' | 'heart';
export type MonsterKind = 'scribble' | 'blot' | 'snapper' | 'moth';
export type HazardKind = 'black-hole' | 'ufo';
export type HopperState = 'rising' | 'falling' | 'boosted' | 'game-over';
export type HopperEffectName = 'shield' | 'spring-shoes' | 'grace' | 'heart';
export type ChapterName = 'notebook' | 'meadow' | 'sky' | 'blueprint' | 'night' | 'space';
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
