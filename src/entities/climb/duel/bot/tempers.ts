import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { HandSkill } from '../../bot/hand.ts';
import type { Strength } from '../kinds.ts';

/** How a rival plays. It has the hopper and the controls that a person has, and differs only in this. */
export interface Temper {
  readonly hand: HandSkill;
  /** The chances, for each jump, that it goes for the highest step, for a balloon, and into a dive. */
  readonly ambition: number;
  readonly greed: number;
  readonly diving: number;
  /** The chance that it answers a prank. */
  readonly alertness: number;
  /** How long it takes to see a prank, to throw one, and to find that its steering is swapped. */
  readonly reactionTicks: number;
}

const hand = (delay: number, placeError: number): HandSkill => ({
  delayTicks: secondsToTicks(delay),
  placeError,
  easingDistance: 45,
});

export const TEMPERS: Readonly<Record<Strength, Temper>> = {
  easy: {
    hand: hand(0.28, 62),
    ambition: 0.2,
    greed: 0.15,
    diving: 0,
    alertness: 0.1,
    reactionTicks: secondsToTicks(1.5),
  },
  medium: {
    hand: hand(0.2, 45),
    ambition: 0.75,
    greed: 0.5,
    diving: 0,
    alertness: 0.45,
    reactionTicks: secondsToTicks(0.6),
  },
  hard: {
    hand: hand(0.14, 30),
    ambition: 0.9,
    greed: 0.9,
    diving: 0.2,
    alertness: 0.8,
    reactionTicks: secondsToTicks(0.35),
  },
};
