import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { chaotic, pace, weak } from '../../../balls/effects.ts';
import type { DropKind } from '../../../balls/kinds.ts';
import { BALL_EFFECTS_1 } from '../../../balls/rules/v1/balls.ts';
import { darkness, floor, goldShower, magnet } from '../../effects/field-effects.ts';
import {
  END_EFFECTS,
  EXTRA_BALL,
  JOKER,
  LIFE,
  moreTime,
  points,
  randomOf,
} from '../../effects/instant-effects.ts';
import { frozen, ghostPaddle, gun, resize, SPLIT, sticky } from '../../effects/paddle-effects.ts';
import type { BricksRules } from '../bricks-rules.ts';

/** Written out, so that a kind that a later version adds does not change the draw. */
// prettier-ignore
const RANDOM_DROPS: readonly DropKind[] = [
  'points-200', 'points-500', 'points-1000', 'points-2000', 'points-5000', 'points-10000', 'gold-shower',
  'longer', 'shorter', 'sticky', 'gun', 'frozen', 'ghost-paddle', 'extra-ball', 'piercing', 'explosive',
  'weak', 'chaotic', 'fast', 'slow', 'life', 'floor', 'darkness', 'joker', 'end-effects', 'more-time',
  'good-magnet', 'bad-magnet', 'split',
];

export const EFFECTS_1: BricksRules['effects'] = {
  accelerate: { ball: BALL_EFFECTS_1.accelerate, worth: 'mixed' },
  downfall: { ball: BALL_EFFECTS_1.downfall, worth: 'bad' },
  piercing: { ball: BALL_EFFECTS_1.piercing, worth: 'good' },
  explosive: { ball: BALL_EFFECTS_1.explosive, worth: 'good' },
  weak: { ball: weak(secondsToTicks(10), 0.4), worth: 'bad' },
  chaotic: { ball: chaotic(secondsToTicks(20)), worth: 'bad' },
  fast: { ball: pace('fast', secondsToTicks(10), 1.35), worth: 'bad' },
  slow: { ball: BALL_EFFECTS_1.slow, worth: 'good' },

  longer: { paddle: resize('longer', secondsToTicks(30), 40), worth: 'good' },
  shorter: { paddle: resize('shorter', secondsToTicks(15), -28), worth: 'bad' },
  sticky: { paddle: sticky(secondsToTicks(20), secondsToTicks(2.5)), worth: 'good' },
  gun: { paddle: gun(secondsToTicks(8), secondsToTicks(0.3)), worth: 'good' },
  frozen: { paddle: frozen(secondsToTicks(1)), worth: 'bad' },
  'ghost-paddle': { paddle: ghostPaddle(secondsToTicks(20), secondsToTicks(0.2)), worth: 'bad' },
  split: { paddle: SPLIT, worth: 'good' },

  'points-200': { field: points(200), worth: 'good' },
  'points-500': { field: points(500), worth: 'good' },
  'points-1000': { field: points(1000), worth: 'good' },
  'points-2000': { field: points(2000), worth: 'good' },
  'points-5000': { field: points(5000), worth: 'good' },
  'points-10000': { field: points(10000), worth: 'good' },
  'gold-shower': { field: goldShower(secondsToTicks(20), 'points-1000'), worth: 'good' },
  'extra-ball': { field: EXTRA_BALL, worth: 'good' },
  life: { field: LIFE, worth: 'good' },
  // A ball has room to pass between the floor and the paddle.
  floor: { field: floor(secondsToTicks(10), { top: 120, thickness: 10 }), worth: 'good' },
  darkness: { field: darkness(secondsToTicks(10)), worth: 'bad' },
  random: { field: randomOf(RANDOM_DROPS), worth: 'mixed' },
  joker: { field: JOKER, worth: 'good' },
  'end-effects': { field: END_EFFECTS, worth: 'mixed' },
  'more-time': { field: moreTime(secondsToTicks(7)), worth: 'good' },
  'good-magnet': { field: magnet('good-magnet', secondsToTicks(20), 'good', 320), worth: 'good' },
  // Slow enough to be outrun.
  'bad-magnet': { field: magnet('bad-magnet', secondsToTicks(20), 'bad', 140), worth: 'bad' },
};
