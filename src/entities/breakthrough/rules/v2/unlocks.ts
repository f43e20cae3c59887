import type { Unlock } from '../notebook-rules.ts';

type Prize = Omit<Unlock, 'stars'>;

/** A fusion needs no step: it is open once its parents are. */
const PRIZES: readonly Prize[] = [
  { perks: ['scissors', 'quick-return'] },
  { perks: ['compass', 'tightrope'] },
  { kit: 'art-box' },
  { perks: ['gold-star', 'comet'] },
  { perks: ['stapler', 'carbon-paper'] },
  { perks: ['shockwave', 'leaky-pen'] },
  { kit: 'geometry-set' },
  { perks: ['highlighter', 'piggy-bank'] },
  { perks: ['eraser', 'neat-work'] },
  { perks: ['sharpener', 'pogo'] },
  { kit: 'gym-bag' },
  { perks: ['hole-punch', 'cramming'] },
  { perks: ['correction-fluid', 'detention'] },
  { perks: ['ruler', 'overtime'] },
  { perks: ['second-wind', 'pop-quiz'] },
  { perks: ['paper-plane'] },
  { perks: ['glass-heart'] },
  { perks: ['piercing-header', 'springy-floor'] },
];

/** The first step takes this many stars, and each takes `STEP_GROWTH` more than the one before. */
const FIRST_STEP = 200;
const STEP_GROWTH = 100;

export const UNLOCKS_2: readonly Unlock[] = PRIZES.map((prize, step) => ({
  stars: (step + 1) * (FIRST_STEP + (STEP_GROWTH * step) / 2),
  ...prize,
}));
