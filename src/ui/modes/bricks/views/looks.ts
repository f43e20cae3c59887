import { TOKEN_OF } from '../../../../../assets/art/bricks/drops.ts';
import { EFFECT_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { Sound } from '../../../../engine/host/audio/sound.ts';
import { EFFECT_NAMES, type DropKind, type EffectName } from '../../../../entities/bricks/kinds.ts';

export interface EffectLook {
  readonly title: string;
  readonly icon: `drop-${EffectName}`;
  /** The icon without its token, for a brick. */
  readonly sign: `sign-${EffectName}`;
  readonly sound: Sound;
  readonly isBad: boolean;
}

const TITLES: Readonly<Record<EffectName, string>> = {
  'points-200': '200 points',
  'points-500': '500 points',
  'points-1000': '1,000 points',
  'points-2000': '2,000 points',
  'points-5000': '5,000 points',
  'points-10000': '10,000 points',
  'gold-shower': 'Gold shower',
  longer: 'Longer paddle',
  shorter: 'Shorter paddle',
  sticky: 'Sticky paddle',
  gun: 'Paddle gun',
  frozen: 'Frozen paddle',
  'ghost-paddle': 'Ghost paddle',
  'extra-ball': 'Extra ball',
  piercing: 'Piercing ball',
  explosive: 'Explosive ball',
  weak: 'Weak ball',
  chaotic: 'Chaotic ball',
  fast: 'Fast ball',
  slow: 'Slow ball',
  life: 'Extra life',
  floor: 'Safety floor',
  darkness: 'Lights out',
  random: 'Lucky dip',
  joker: 'All good drops',
  'end-effects': 'Effects erased',
  'more-time': 'More time',
  'good-magnet': 'Good magnet',
  'bad-magnet': 'Bad magnet',
  split: 'Ball split',
  accelerate: 'Speed boost',
  downfall: 'Straight down',
};

const lookOf = (name: EffectName): EffectLook => ({
  title: TITLES[name],
  icon: `drop-${name}`,
  sign: `sign-${name}`,
  sound: EFFECT_SOUNDS[name],
  isBad: TOKEN_OF[name] === 'bad',
});

export const EFFECT_LOOKS = Object.fromEntries(EFFECT_NAMES.map((name) => [name, lookOf(name)])) as Readonly<
  Record<EffectName, EffectLook>
>;

export const DROP_LOOKS: Readonly<Record<DropKind, EffectLook>> = EFFECT_LOOKS;
