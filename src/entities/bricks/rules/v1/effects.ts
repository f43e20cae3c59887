// Every effect that a drop or a brick can give, with who carries it and whether a player wants it.
import type { BallEffect } from '../../../balls/ball-effect.ts';
import type { FieldEffect, Worth } from '../../field.ts';
import type { EffectName } from '../../../balls/kinds.ts';
import type { PaddleEffect } from '../../paddle.ts';
import { ACCELERATE } from '../../effects/ball/boost.ts';
import { CHAOTIC } from '../../effects/ball/chaotic.ts';
import { DOWNFALL } from '../../effects/ball/downfall.ts';
import { EXPLOSIVE } from '../../effects/ball/explosive.ts';
import { FAST, SLOW } from '../../effects/ball/pace.ts';
import { PIERCING } from '../../effects/ball/piercing.ts';
import { WEAK } from '../../effects/ball/weak.ts';
import { DARKNESS } from '../../effects/field/darkness.ts';
import { FLOOR } from '../../effects/field/floor.ts';
import { GOLD_SHOWER } from '../../effects/field/gold-shower.ts';
import {
  END_EFFECTS,
  EXTRA_BALL,
  JOKER,
  LIFE,
  MORE_TIME,
  points,
  RANDOM,
} from '../../effects/field/instant.ts';
import { BAD_MAGNET, GOOD_MAGNET } from '../../effects/field/magnet.ts';
import { FROZEN } from '../../effects/paddle/frozen.ts';
import { GHOST_PADDLE } from '../../effects/paddle/ghost-paddle.ts';
import { GUN } from '../../effects/paddle/gun.ts';
import { LONGER, SHORTER } from '../../effects/paddle/size.ts';
import { SPLIT } from '../../effects/paddle/split.ts';
import { STICKY } from '../../effects/paddle/sticky.ts';

export type EffectRow = Readonly<
  { worth: Worth } & ({ ball: BallEffect } | { paddle: PaddleEffect } | { field: FieldEffect })
>;

export const EFFECTS: Readonly<Record<EffectName, EffectRow>> = {
  accelerate: { ball: ACCELERATE, worth: 'mixed' },
  downfall: { ball: DOWNFALL, worth: 'bad' },
  piercing: { ball: PIERCING, worth: 'good' },
  explosive: { ball: EXPLOSIVE, worth: 'good' },
  weak: { ball: WEAK, worth: 'bad' },
  chaotic: { ball: CHAOTIC, worth: 'bad' },
  fast: { ball: FAST, worth: 'bad' },
  slow: { ball: SLOW, worth: 'good' },

  longer: { paddle: LONGER, worth: 'good' },
  shorter: { paddle: SHORTER, worth: 'bad' },
  sticky: { paddle: STICKY, worth: 'good' },
  gun: { paddle: GUN, worth: 'good' },
  frozen: { paddle: FROZEN, worth: 'bad' },
  'ghost-paddle': { paddle: GHOST_PADDLE, worth: 'bad' },
  split: { paddle: SPLIT, worth: 'good' },

  'points-200': { field: points(200), worth: 'good' },
  'points-500': { field: points(500), worth: 'good' },
  'points-1000': { field: points(1000), worth: 'good' },
  'points-2000': { field: points(2000), worth: 'good' },
  'points-5000': { field: points(5000), worth: 'good' },
  'points-10000': { field: points(10000), worth: 'good' },
  'gold-shower': { field: GOLD_SHOWER, worth: 'good' },
  'extra-ball': { field: EXTRA_BALL, worth: 'good' },
  life: { field: LIFE, worth: 'good' },
  floor: { field: FLOOR, worth: 'good' },
  darkness: { field: DARKNESS, worth: 'bad' },
  random: { field: RANDOM, worth: 'mixed' },
  joker: { field: JOKER, worth: 'good' },
  'end-effects': { field: END_EFFECTS, worth: 'mixed' },
  'more-time': { field: MORE_TIME, worth: 'good' },
  'good-magnet': { field: GOOD_MAGNET, worth: 'good' },
  'bad-magnet': { field: BAD_MAGNET, worth: 'bad' },
};
