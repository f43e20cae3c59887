// The names that level files, rules and views share. Saved levels hold them, so none may be renamed.

export const BRICK_KINDS = [
  'normal',
  /** Nothing breaks it. */
  'solid',
  /** Only a piercing ball breaks it. */
  'wall',
  /** A wall with a random rebound. */
  'chaos',
  /** Unseen until its first hit. */
  'invisible',
  'healing',
  'explosive',
  /** Grows bricks around it when it is destroyed. */
  'growing',
] as const;

export const BRICK_COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'violet', 'pink', 'brown'] as const;

/** What a brick can drop for the paddle to catch. */
export const DROP_KINDS = [
  'points-200',
  'points-500',
  'points-1000',
  'points-2000',
  'points-5000',
  'points-10000',
  'gold-shower',
  'longer',
  'shorter',
  'sticky',
  'gun',
  'frozen',
  'ghost-paddle',
  'extra-ball',
  'piercing',
  'explosive',
  'weak',
  'chaotic',
  'fast',
  'slow',
  'life',
  'floor',
  'darkness',
  'random',
  'joker',
  'end-effects',
  'more-time',
  'good-magnet',
  'bad-magnet',
  'split',
] as const;

/** What a brick can apply at each hit: these two, or whatever a drop gives. */
export const EFFECT_NAMES = ['accelerate', 'downfall', ...DROP_KINDS] as const;

export type BrickKind = (typeof BRICK_KINDS)[number];
export type BrickColour = (typeof BRICK_COLOURS)[number];
export type DropKind = (typeof DROP_KINDS)[number];
export type EffectName = (typeof EFFECT_NAMES)[number];

/** Whether a level is cleared only once such bricks are gone. */
export const mustBreak = (kind: BrickKind): boolean =>
  kind !== 'solid' && kind !== 'wall' && kind !== 'chaos';

export const isEffectName = (name: string): name is EffectName =>
  (EFFECT_NAMES as readonly string[]).includes(name);

export const GUARDIAN_NAMES = ['crab', 'snail', 'serpent', 'owl', 'jellyfish', 'kraken'] as const;
export type GuardianName = (typeof GUARDIAN_NAMES)[number];

/** Four of Breakthrough's attacking bricks, and then two for each guardian, in the order of `GUARDIAN_NAMES`. */
export type AttackName =
  | 'drip'
  | 'dart'
  | 'hatchling'
  | 'shield'
  | 'snip'
  | 'bubble'
  | 'slime'
  | 'shell'
  | 'spit'
  | 'tail'
  | 'feather'
  | 'glare'
  | 'stinger'
  | 'spark'
  | 'tentacle'
  | 'squirt';
