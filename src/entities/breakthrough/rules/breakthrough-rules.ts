// The shape of a rule set. Lengths are in pixels, and speeds in pixels a second.
import type { Behaviour } from '../../../engine/sim/behaviour.ts';
import type { GuardianBody, Limb, BallFieldRules, CellSize, EffectName } from '../../balls/index.ts';
import type { ClimbRules, PlacedPlatform, Range, Rise, Tier } from '../../climb/index.ts';
import type { WallTwist } from '../../daily/twists.ts';
import type { Guardian } from '../barrier/guardian.ts';
import type { Legend } from '../barrier/legend.ts';
import type { DropEffect } from '../field/drop-effects.ts';
import type { KitName, PerkName, Room } from '../kinds.ts';
import type { PerkRow, StartingKit } from '../perks/kit.ts';
import type { AttackerRules, DiveRules, MultiplierRules, StarRules, StayRules } from './loop-rules.ts';
import type { Handicap, NotebookRules, Unlock } from './notebook-rules.ts';
import type { BreakthroughWorld } from '../world.ts';

/** An authored wall. It is laid as written or mirrored. */
export interface WallPattern {
  readonly name: string;
  /** The first and the last wall number that it can be drawn for. */
  readonly from: number;
  readonly until: number;
  /** In the characters of the legend, the top row first. */
  readonly rows: readonly string[];
  /** The room that it is for. Without one, it is for usual walls and the walls after shops. */
  readonly room?: Room;
  /** Rows that slide under it. */
  readonly movers?: readonly Limb[];
}

export interface Floor {
  /** The first wall number that it can be drawn for. */
  readonly from: number;
  readonly platforms: readonly PlacedPlatform[];
}

/**
 * A rigid part of a guardian or a wall. It must stay a ball's width from the page's sides, the ceiling and any
 * limb that moves differently, or a ball could be pinched.
 */
export type GuardianBehaviour<State = unknown> = Behaviour<Guardian, BreakthroughWorld, State>;

export type { Limb };

export interface GuardianPlan extends GuardianBody {
  readonly health: number;
  readonly behaviours: readonly GuardianBehaviour[];
}

/** The numbers that perks, drops, kits and years can change. */
export interface KitStats {
  balls: number;
  /** Until a lost ball is served again. */
  returnTicks: number;
  ballDamage: number;
  /** Added to `ballDamage` for a serve. */
  serveBonus: number;
  headerDamage: number;
  /** How many broken bricks a header carries on through. */
  pierce: number;
  headerWidth: number;
  /** The share of a header's aim that goes to the weakest spot. The rest comes from where it met the head. */
  assist: number;
  /** Multiplies the ink's speed in an arena. */
  inkPace: number;
  /** Multiplies the damage of serves, headers and smashes. */
  damageFactor: number;
  /** A smash does this many times a header's damage, and carries on through `smashPierce` more bricks. */
  smashFactor: number;
  smashPierce: number;
  /** Multiplies the stars that a brick spills. */
  starFactor: number;
  /** How far from the hopper's body a star is caught. */
  starReach: number;
  /** Once the hole is open, these multiply the stars spilled and the ink's speed. */
  stayPay: number;
  stayInkPace: number;
  /** Multiplies each gain of the multiplier. */
  multiplierGain: number;
  /** Multiplies the gain of a header that is no smash. */
  headerGain: number;
  /** The share of the multiplier that is left after a lost ball. */
  multiplierKept: number;
  /** The multiplier never falls below this. */
  leastMultiplier: number;
  /** Multiplies how often walls and guardians attack. Warnings keep their length. */
  attackPace: number;
  /** Multiplies the speed of a ball that has left a brick. */
  ballPace: number;
  priceFactor: number;
  /** The mean number of hits added to a plain brick. Each also adds half to a guardian's health. */
  toughness: number;
  /** Floors are drawn as if the wall's number were this much higher. */
  floorWear: number;
}

/** Heights are on the pinned page. */
interface ArenaRules {
  readonly floor: number;
  readonly underside: number;
  readonly ceiling: number;
  /** The least room for a ball between a wall's top and the ceiling. */
  readonly roomAboveWall: number;
  /** The platforms that the hopper lands on after it has passed the barrier. */
  readonly roof: number;
  readonly roofPlatforms: readonly PlacedPlatform[];
  /** The steps that lead up to the floor, and the gap between the last of them and the floor. */
  readonly approach: { readonly tiers: readonly Tier[]; readonly gap: number };
  readonly floors: readonly Floor[];
  readonly cameraSpeed: number;
  /** To each brick that a boosted hopper runs into. */
  readonly ramDamage: number;
}

interface WallRules {
  readonly cell: CellSize;
  readonly patterns: readonly WallPattern[];
  /** This many of the latest patterns are not drawn again. */
  readonly memory: number;
  /** The mean number of hits that a plain brick gains with each wall after `hardensFrom`. */
  readonly hardening: number;
  readonly hardensFrom: number;
  readonly guardianEvery: number;
}

interface GuardianRules {
  /** They come in this order, and then again. Each place draws one of `rivals` neighbours in the list. */
  readonly plans: readonly GuardianPlan[];
  readonly rivals: number;
  /** The share of its plan's health that a guardian gains for each one beaten before it. */
  readonly healthGain: number;
  /** The most that one blow takes from its weak spot. */
  readonly mostDamage: number;
  /** Multiplies the ink's speed, since the fight is longer. */
  readonly inkPace: number;
  /** How far a hit on its weak spot pushes the ink down. */
  readonly inkEbb: number;
  /** Given back for beating it. */
  readonly hearts: number;
  /** Over the whole fight, its weak spot spills as many stars as this many bricks. */
  readonly stars: number;
}

/** A lean is the sine of an angle from the vertical. */
interface BallRules {
  readonly radius: number;
  /** After a brick: the speed at the first wall, its gain with each wall, and its limit. */
  readonly speed: number;
  readonly speedGain: number;
  readonly topSpeed: number;
  readonly serveSpeed: number;
  readonly headerSpeed: number;
  /** As it leaves a brick. */
  readonly lean: Range;
  /** Of a header from the very edge of the zone, before the assist, and of the flattest header. */
  readonly headerLean: { readonly edge: number; readonly max: number };
  /** Between the first serves of an arena. */
  readonly serveGapTicks: number;
  readonly maxCount: number;
  /** How far below the hopper's top a ball still counts as headed. It must exceed a tick's closing distance. */
  readonly headDepth: number;
}

interface DraughtRules {
  /** The width of the hole that makes one. */
  readonly columns: number;
  /** How far below the barrier it catches the hopper. */
  readonly reach: number;
  /** The speed at which it pulls the hopper sideways into the hole. */
  readonly pull: number;
  /** The rise that carries the hopper to `clearance` above the roof. */
  readonly rise: Omit<Rise, 'height'>;
  readonly clearance: number;
  /** Nothing hurts for this long after it has caught the hopper, which cannot steer clear of what is over the roof. */
  readonly shelterTicks?: number;
}

interface InkRules {
  /** It lies still for this long, while a new player finds the controls. */
  readonly graceTicks: number;
  readonly climbSpeed: number;
  /** Added to `climbSpeed` for each wall after `surgesFrom`. */
  readonly climbSurge: number;
  /** In an arena it rises at `speed`, plus `gain` times the wall's number. */
  readonly speed: number;
  readonly gain: number;
  /** Added for each wall after `surgesFrom`, so that it outruns any set of perks in the end. */
  readonly surge: number;
  readonly surgesFrom: number;
  /** After `ticks` in one arena it gains `gain` in speed each second, so that no build holds it down for ever. */
  readonly overdue?: { readonly ticks: number; readonly gain: number };
  /** It is never further below the page than this. */
  readonly maxDepth: number;
  /** How far it sinks after it has touched the hopper. */
  readonly ebb: number;
  readonly ebbSpeed: number;
  /** It throws the hopper up by `throwHeight`, but stops `throwMargin` short of the barrier. */
  readonly throwHeight: number;
  readonly throwMargin: number;
}

export interface BreakthroughRules extends BallFieldRules {
  readonly mode: string;
  readonly version: number;
  readonly climb: ClimbRules;
  /** The least height to climb before an arena. */
  readonly stretch: { readonly first: number; readonly later: number };
  readonly arena: ArenaRules;
  readonly legend: Legend;
  readonly wall: WallRules;
  readonly guardian: GuardianRules;
  /** What the hopper starts with. */
  readonly kit: Readonly<KitStats>;
  readonly ball: BallRules;
  /** Balls fired on the climb. */
  readonly shot: { readonly speed: number; readonly reloadTicks: number };
  /** What each drop and effect brick of the legend does. */
  readonly effects: Readonly<Partial<Record<EffectName, DropEffect>>>;
  readonly draught: DraughtRules;
  readonly ink: InkRules;
  /** `height` is for each pixel. `header` is multiplied by the streak, and `wall` by the wall's number. */
  readonly points: Readonly<Record<'height' | 'header' | 'wall' | 'guardian', number>>;
  /** Offers are drawn by place in this table, so its order is part of the rules. */
  readonly perks: Readonly<Partial<Record<PerkName, PerkRow>>>;
  readonly maxPerkCopies: number;
  /** Multiplies the odds of a perk that would complete a fusion's parents. */
  readonly partnerOdds?: number;
  /** Multiplies the odds of a further copy of a fusion. */
  readonly upgradeOdds?: number;
  readonly offerSize: number;
  readonly kits: Readonly<Partial<Record<KitName, StartingKit>>>;
  /** One for each year after the first. A year has its own and all before it. */
  readonly handicaps: readonly Handicap[];
  /** What no step names is open from the first run. */
  readonly unlocks: readonly Unlock[];
  // A version that leaves out one of these does not have that mechanism.
  readonly stars?: StarRules;
  readonly multiplier?: MultiplierRules;
  readonly dive?: DiveRules;
  readonly stay?: StayRules;
  readonly attackers?: AttackerRules;
  readonly notebook?: NotebookRules;
  /** Of a Daily, whose offers are fixed and whose last wall is its finish line. */
  readonly twist?: WallTwist;
}
