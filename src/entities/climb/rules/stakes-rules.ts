// What makes a risk worth taking, from rules 2 on. Units are as in `climb-rules.ts`.
import type { HopperEffect } from '../effects/hopper-effect.ts';
import type { Rise } from '../rise.ts';
import type { ItemRules, Size } from './climb-rules.ts';

/** A fall costs a heart, and the hopper is thrown back from the page's bottom edge. */
export interface RescueRules {
  readonly rise: Rise;
  readonly effect: HopperEffect;
  /** A fall during grace costs no heart, and adds no grace. */
  readonly isFreeInGrace?: boolean;
}

export interface DiveRules {
  readonly speed: number;
  /** The bounce after it is this many times as high as a jump, and takes no longer. */
  readonly bounce: number;
}

export interface StarRules extends Size {
  /** Between the centres of stars in a row. */
  readonly spacing: number;
  /** How many lie together. */
  readonly group: number;
  /** The chance of a group over the gap beside a step, and the least space between the two. */
  readonly detour: { readonly chance: number; readonly margin: number; readonly height: number };
  /** The chance of a group on a platform that won't last. Every monster guards one. */
  readonly baitChance: number;
}

/** Stars and stomps in a row fill it, and a full one is a flight. A hit empties it. */
export interface MeterRules {
  readonly size: number;
  readonly star: number;
  readonly stomp: number;
  /** It holds for this long after a gain, and then loses `drain` a tick. */
  readonly holdTicks: number;
  readonly drain: number;
  readonly flight: ItemRules;
}
