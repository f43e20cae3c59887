import type { Entity } from '../../../engine/sim/entity.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { HazardPlan, Launch } from '../../balls/hazard.ts';
import type { GuardianName } from '../../balls/kinds.ts';
import type { GuardianBody } from '../../balls/rules/guardian-body.ts';
import type { PlacedBrick } from '../levels/level.ts';
import type { PaddleEffect } from '../paddle.ts';

export interface Attack extends HazardPlan {
  /** One for each hazard that it makes. `lane` is the middle of the paddle at rest. */
  aim(eye: Entity, lane: Vec): readonly Launch[];
  /** A bump as it lands turns it against the guardian. */
  readonly isShot?: boolean;
}

export type Scale = Omit<PlacedBrick, 'column' | 'row'>;

export interface Fighter {
  readonly body: GuardianBody;
  readonly health: number;
  /** The first phase has only the first. */
  readonly attacks: readonly [Attack, Attack];
}

export interface FightRules {
  readonly fighters: Readonly<Record<GuardianName, Fighter>>;
  /** The brick that each character of a limb's rows stands for. */
  readonly legend: Readonly<Record<string, Scale>>;
  /** Pixels below its place in Breakthrough, which leaves room for its gauge. */
  readonly lowered: number;
  /** They share its health equally. `pace` multiplies its speed, and `restTicks` lie between announcements. */
  readonly phases: readonly { readonly pace: number; readonly restTicks: number }[];
  /** The most that one blow takes from it. */
  readonly mostDamage: number;
  /** Its eye stays shut for this long after a hit, so that a swarm of balls cannot skip a phase. */
  readonly winceTicks: number;
  /** The same, as a phase begins. */
  readonly guardTicks: number;
  readonly stars: Readonly<Record<'hit' | 'phase', number>>;
  /** What an attack does to the paddle, and the heat that it takes. A stung paddle is not stung again. */
  readonly sting: { readonly effect: PaddleEffect; readonly heat: number };
  /** Counted in flight since the eye was last hurt. `turnRate` is in radians a second. */
  readonly help: Readonly<Record<'nudgeTicks' | 'turnRate' | 'lightningTicks' | 'boltTicks', number>>;
}
