export type PlatformKind = 'normal' | 'broken' | 'moving' | 'disappearing';
export type ItemKind = 'spring' | 'trampoline' | 'propeller-hat' | 'jetpack';
export type MonsterKind = 'scribble' | 'blot' | 'snapper' | 'moth';
export type HopperState = 'rising' | 'falling' | 'boosted' | 'game-over';
