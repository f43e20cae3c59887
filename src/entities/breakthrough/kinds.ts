// The names that rules and views share, over every version of the rules.

export const PERK_NAMES = [
  /** One more ball in every arena. */
  'extra-ball',
  /** Lost balls come back sooner, and harder. */
  'quick-return',
  /** Every hit but a header does more damage. */
  'heavy-ball',
  /** Headers hit harder. */
  'hard-header',
  /** Headers go through more bricks. */
  'piercing-header',
  /** Every fourth header splits in two. */
  'split-header',
  /** Headers fly truer to the weakest spot. */
  'sharp-eye',
  /** The header zone is wider. */
  'big-head',
  /** Falling balls curve toward the hopper. */
  'ball-magnet',
  /** The floor throws back some missed balls, as hard as headers. */
  'springy-floor',
  /** Every few landings, the brick overhead explodes. */
  'explosive-landing',
  /** Long chains call lightning on the weakest spot. */
  'chain-lightning',
  /** Ink rises more slowly. */
  'slow-ink',
  /** Headers push the ink down. */
  'blotter',
  /** One more heart, and all are refilled. */
  'spare-heart',
] as const;

export const GUARDIAN_NAMES = ['crab', 'serpent', 'jellyfish'] as const;

export type PerkName = (typeof PERK_NAMES)[number];
export type GuardianName = (typeof GUARDIAN_NAMES)[number];
