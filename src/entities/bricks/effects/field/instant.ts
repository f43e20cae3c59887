// Effects that act once and leave nothing behind.
import type { EffectTerms } from '../../../../engine/sim/effects.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { carriersOf, type Field, type FieldEffect } from '../../field.ts';
import { DROP_KINDS, isEffectName } from '../../../balls/kinds.ts';

const MORE_TICKS = secondsToTicks(7);

const instant = (name: string, applied: (field: Field) => void) =>
  Object.freeze<FieldEffect>({ name, ticks: 0, stacking: 'add', applied });

/** What a drop or a brick gave, unlike the hold on a ball that waits to be served. */
const isGiven = ({ name }: EffectTerms): boolean => isEffectName(name);

export const points = (amount: number): FieldEffect =>
  instant(`points-${amount}`, (field) => field.addPoints(amount, field.paddle));

export const LIFE = instant('life', (field) => field.game.hearts++);

export const EXTRA_BALL = instant('extra-ball', (field) => field.addBall());

export const RANDOM = instant('random', (field) => {
  const name = field.random.pick(DROP_KINDS.filter((kind) => kind !== 'random'));
  if (name) field.give(name);
});

export const JOKER = instant('joker', (field) => {
  for (const drop of field.drops) if (field.worthOf(drop.variant) === 'good') field.collect(drop);
});

export const END_EFFECTS = instant('end-effects', (field) => {
  for (const { effects } of carriersOf(field)) effects.end(field, isGiven);
});

export const MORE_TIME = instant('more-time', (field) => {
  for (const { effects } of carriersOf(field)) effects.prolong(MORE_TICKS, isGiven);
});
