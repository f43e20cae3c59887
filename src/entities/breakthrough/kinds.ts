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
  'fountain-pen',
  'scissors',
  'eraser',
  'stapler',
  'compass',
  'paperclip',
  'highlighter',
  'ruler',
  'sharpener',
  'hole-punch',
  'carbon-paper',
  'gold-star',
  'piggy-bank',
  'correction-fluid',
  'firecracker',
  'glitter',
  'tightrope',
  'leaky-pen',
  'neat-work',
  'cramming',
  'pop-quiz',
  'detention',
  'overtime',
  'glass-heart',
  'pogo',
  'paper-plane',
  'shockwave',
  'umbrella',
  'comet',
  'second-wind',
  'thunderstorm',
  'confetti',
  'solar-system',
  'meteor-shower',
  'fireworks',
  'earthquake',
  'scrapbook',
  'jackpot',
] as const;

export { GUARDIAN_NAMES, type AttackName, type GuardianName } from '../balls/index.ts';

export type PerkName = (typeof PERK_NAMES)[number];

export const KIT_NAMES = ['pencil-case', 'art-box', 'geometry-set', 'gym-bag'] as const;
export type KitName = (typeof KIT_NAMES)[number];

export type Rarity = 'common' | 'rare' | 'epic';

/** A hard wall earns a rare perk, a bonus wall spills more stars, and a shop comes before a usual wall. */
export type Room = 'usual' | 'hard' | 'bonus' | 'shop';

/** The bricks that fight back. */
export type AttackerKind = 'dripper' | 'shooter' | 'hatcher' | 'shielder';

/** What each year after the first adds. */
export type HandicapName =
  'busy-walls' | 'runny-ink' | 'worn-floors' | 'dear-shops' | 'thick-paper' | 'quick-balls' | 'faint-heart';
