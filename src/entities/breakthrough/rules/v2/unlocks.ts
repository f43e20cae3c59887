import type { Unlock } from '../notebook-rules.ts';

type Prize = Omit<Unlock, 'stars'>;

/** A fusion needs no step: it is open once its parents are. */
const PRIZES: readonly Prize[] = [
  { perks: ['compass', 'ball-magnet'] },
  { perks: ['gold-star', 'comet'] },
  { kit: 'art-box' },
  { perks: ['highlighter', 'piggy-bank'] },
  { perks: ['shockwave', 'pogo'] },
  { perks: ['stapler', 'carbon-paper'] },
  { kit: 'gym-bag' },
  { perks: ['ruler', 'overtime'] },
  { perks: ['hole-punch', 'leaky-pen'] },
  { kit: 'geometry-set' },
  { perks: ['sharpener', 'pop-quiz'] },
  { perks: ['correction-fluid', 'detention'] },
  { perks: ['springy-floor', 'neat-work'] },
  { perks: ['paper-plane', 'cramming'] },
  { perks: ['blotter', 'piercing-header'] },
  { perks: ['quick-return', 'heavy-ball'] },
  { perks: ['second-wind'] },
  { perks: ['glass-heart'] },
];

/** The first step takes this many stars, and each takes `STEP_GROWTH` more than the one before. */
const FIRST_STEP = 300;
const STEP_GROWTH = 200;

export const UNLOCKS_2: readonly Unlock[] = PRIZES.map((prize, step) => ({
  stars: (step + 1) * (FIRST_STEP + (STEP_GROWTH * step) / 2),
  ...prize,
}));
