// Effects that act once and leave nothing running.
import type { EffectTerms } from '../../../engine/sim/effects.ts';
import { isEffectName, type DropKind } from '../../balls/kinds.ts';
import { carriersOf, type Field, type FieldEffect } from '../field.ts';

const instant = (name: string, applied: (field: Field) => void): FieldEffect => ({
  name,
  ticks: 0,
  stacking: 'add',
  applied,
});

/** True of what a drop or a brick gave, and false of the hold on a ball that waits to be served. */
const isGiven = ({ name }: EffectTerms): boolean => isEffectName(name);

export const points = (amount: number): FieldEffect =>
  instant(`points-${amount}`, (field) => field.addPoints(amount, field.paddle));

export const LIFE = instant('life', (field) => field.game.hearts++);

export const EXTRA_BALL = instant('extra-ball', (field) => field.addBall());

export const randomOf = (kinds: readonly DropKind[]): FieldEffect =>
  instant('random', (field) => {
    const name = field.random.pick(kinds);
    if (name) field.give(name);
  });

export const JOKER = instant('joker', (field) => {
  for (const drop of field.drops) if (field.worthOf(drop.variant) === 'good') field.collect(drop);
});

export const END_EFFECTS = instant('end-effects', (field) => {
  for (const { effects } of carriersOf(field)) effects.end(field, isGiven);
});

export const moreTime = (ticks: number): FieldEffect =>
  instant('more-time', (field) => {
    for (const { effects } of carriersOf(field)) effects.prolong(ticks, isGiven);
  });
