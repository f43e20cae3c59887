// The rules of stars, the multiplier, the dive, staying and attacks. Pixels, and pixels a second.
import type { SpillRules } from '../../balls/index.ts';
import type { Range, Rise } from '../../climb/index.ts';
import type { Attack } from '../attacks/threat.ts';
import type { AttackerKind } from '../kinds.ts';

export interface StarRules extends SpillRules {
  /** On a climb, this many hang in a column over each risky place, this far apart. */
  readonly trail: { readonly count: number; readonly gap: number };
}

export interface MultiplierRules {
  readonly gains: Readonly<Record<'header' | 'smash' | 'stomp', number>>;
  /** A plain header gains nothing beyond this. */
  readonly maxByHeaders: number;
  readonly max: number;
}

export interface DiveRules {
  readonly speed: number;
  /** The rise after it. A header in this rise is a smash. */
  readonly bounce: Rise;
  readonly smashSpeed: number;
  /** What a dive that meets no ball takes from the multiplier. */
  readonly missCost: number;
  /** And how far it makes the ink jump. */
  readonly missFlood: number;
  /** A miss cracks its platform for `crackTicks`. A miss on a cracked one bursts it for `burstTicks`. */
  readonly crackTicks: number;
  readonly burstTicks: number;
}

/** The first hole keeps the only draught, and the hopper may go on breaking the wall. */
export interface StayRules {
  /** How long the hopper must wait in the draught. A dive starts the wait again. */
  readonly gripTicks: number;
  /** A new draught takes nobody for this long, since a hole usually opens right over the hopper. */
  readonly graceTicks: number;
  /** The wait once nothing is left to break, while the stars fly in. */
  readonly lastGripTicks: number;
  /** With this few bricks left, headers fly straight at one, so that the end is no hunt. */
  readonly lastBricks: number;
  /** Times the wall's number. */
  readonly fullMarksPoints: number;
  /** From wall `from`, full marks within `ticks` bring the wall back, and push the ink down by `inkEbb`. */
  readonly extraCredit: { readonly from: number; readonly ticks: number; readonly inkEbb: number };
}

export type AttackerRules = Readonly<
  Record<AttackerKind, { readonly attack: Attack; readonly restTicks: Range }>
>;
