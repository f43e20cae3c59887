// The shape of a rule set. Lengths and heights are pixels, speeds pixels a tick, chances 0 to 1.
import type { Gold } from '../../daily/medals.ts';
import type { CourseBehaviour } from '../behaviours/course-behaviour.ts';
import type { HopperEffect } from '../effects/hopper-effect.ts';
import type { AttackKind, ChapterName, HazardKind, ItemKind, MonsterKind, PlatformKind } from '../kinds.ts';
import type { Rise } from '../rise.ts';
import type { PatternRules } from './pattern.ts';
import type { DiveRules, MeterRules, RescueRules, StarRules } from './stakes-rules.ts';
import type { Theme, TourRules } from './theme.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The part of a hopper's physics that a theme may change. */
export interface Motion {
  /** The most that its sideways speed changes in a tick. Infinity is no inertia. */
  readonly steerGrip: number;
  /** A fall gains this much speed each tick, up to `fallSpeed`. */
  readonly gravity: number;
  readonly fallSpeed: number;
  readonly jump: Rise;
}

/** A row of rules for a part of the course. */
export interface PartRules extends Size {
  readonly behaviours?: readonly CourseBehaviour[];
  /** The theme that it belongs to, and takes its look from. */
  readonly theme?: ChapterName;
}

export interface HopperRules extends Size, Motion {
  readonly hearts: number;
  readonly steerSpeed: number;
  readonly feetWidth: number;
  /** How far below a step's top edge falling feet still land on it. */
  readonly ledgeSnap: number;
  /** The part of it that dangers must touch, around its centre. */
  readonly hurtBox: Size;
  /** What it gets after a hit, and after a boost. */
  readonly afterHit?: HopperEffect;
  readonly afterBoost?: HopperEffect;
}

export interface PlatformRules extends PartRules {
  readonly variant: PlatformKind;
  /** How often it bears a hopper. One that never does is a decoy, not a step. */
  readonly bears: 'always' | 'once' | 'never';
  /** Landing on it costs a heart, which also makes it a decoy. */
  readonly hurts?: boolean;
  /** Once lost, it comes back after this long if its place is still on the page. */
  readonly returnTicks?: number;
}

export interface SpecialPlatformRules extends PlatformRules {
  readonly fromHeight: number;
  readonly chance: number;
  /** What `chance` has grown to at the course's `finalHeight`. */
  readonly finalChance?: number;
  /** Each interval of this length, counted from `fromHeight`, has at least one. */
  readonly interval: number;
}

export interface ItemRules extends Size {
  readonly variant: ItemKind;
  readonly fromHeight: number;
  readonly weight: number;
  /** An item taken by the feet stays in place. One taken by the body is used up, and its rise is a flight. */
  readonly takenBy: 'feet' | 'body';
  readonly rise?: Rise;
  readonly effect?: HopperEffect;
}

export interface DangerRules extends PartRules {
  readonly variant: MonsterKind | HazardKind;
  /** The bullets that it takes. Infinity if bullets and feet pass through it. */
  readonly hits: number;
  /** The width of its rim that does no harm. */
  readonly inset: number;
}

export interface MonsterRules extends DangerRules {
  readonly variant: MonsterKind;
  readonly fromHeight: number;
  /** Bullets and plain stomps glance off it. Only a dive kills it. */
  readonly isArmoured?: boolean;
  /** A shot holds it off, though it cannot be killed. Bots go by this. */
  readonly fearsShots?: boolean;
  /** It needs no platform to stand on. */
  readonly flies?: boolean;
}

export interface AttackRules extends PartRules {
  readonly variant: AttackKind;
  /** What a heart lost to it is put down to. */
  readonly enemy: MonsterKind;
  /** It stands still and harmless for this long. 0 only where a monster's wind-up was the warning. */
  readonly warningTicks: number;
  /** After the warning. */
  readonly ticks: number;
  /** Pixels a tick, each tick. */
  readonly gravity?: number;
  /** It is spent on the hopper that it hurts. */
  readonly isSpent?: boolean;
}

export interface HazardRules extends DangerRules {
  readonly variant: HazardKind;
  readonly beam?: Size;
}

export interface Chapter {
  readonly name: ChapterName;
  /** It begins when a hopper's centre first gets to this world height. */
  readonly fromHeight: number;
  readonly gusts?: { readonly speed: number; readonly periodTicks: number };
  readonly theme?: Theme;
  /** A second theme, whose rule holds too. */
  readonly guest?: Theme;
  readonly motion?: Motion;
  readonly isDark?: boolean;
}

export interface BulletRules extends Size {
  readonly speed: number;
  readonly reloadTicks: number;
  /** The shots that a hopper holds. One comes back at a landing, and all at a stomp. Endless by default. */
  readonly ammo?: number;
}

/** How often items, or monsters, stand on a plain platform. */
export interface Density {
  /** In order of height; each holds until the next. */
  readonly chances: readonly { readonly fromHeight: number; readonly chance: number }[];
  /** The most that any page's worth of height may show, even in part. */
  readonly perPage: number;
  /** Each kind comes at the first chance above its `fromHeight`, without a roll. */
  readonly introduces?: boolean;
}

export interface CourseRules {
  /** The height of the page's bottom edge at the start. Above 0, a run begins as hard as it would be there. */
  readonly headStart?: number;
  /** On the first page. */
  readonly startHeight: number;
  /** No two platforms are closer than `min`, and no two steps further apart than `max`. */
  readonly gapLimits: Range;
  /** Gaps are drawn from a range that moves from `startGaps` to `finalGaps` at `finalHeight`. */
  readonly startGaps: Range;
  readonly finalGaps: Range;
  readonly finalHeight: number;
  /** Empty space between whatever stands on a platform and the next platform. */
  readonly headroom: number;
  /** How far above the page's top the course is laid, so that dangers can be announced. */
  readonly lookahead: number;
  readonly items: Density;
  readonly monsters: Density;
  /** With this, a monster waits at least so far beside a step. Without it, it stands on the step. */
  readonly monsterMargin?: number;
  /** The chance of a second platform beside a plain step. It fades to nothing at `untilHeight`. */
  readonly spares?: {
    readonly chance: number;
    readonly untilHeight: number;
    /** The least space between the two. */
    readonly margin: number;
  };
  /** Patrols get faster with height, until they are `factor` times as fast at `finalHeight`. */
  readonly haste?: { readonly factor: number; readonly finalHeight: number };
  readonly patterns?: PatternRules;
}

export interface FinishRules {
  /** In the world. */
  readonly height: number;
  readonly gold: Gold;
  /** Added to the height at the line: for each star, each heart left, and each second under `seconds`. */
  readonly points: Readonly<Record<'star' | 'heart' | 'second' | 'seconds', number>>;
}

export interface ClimbRules {
  readonly mode: string;
  /** Replays depend on it, so a released rule set never changes. Tuning makes a new version. */
  readonly version: number;
  readonly players: number;
  /** Between the centres of hoppers that start side by side. */
  readonly startSpacing: number;
  /** The height on the page above which the camera follows a hopper's centre. */
  readonly cameraLine: number;
  readonly hopper: HopperRules;
  /** Null where hoppers cannot shoot. */
  readonly bullet: BulletRules | null;
  readonly plainPlatform: PlatformRules;
  readonly specialPlatforms: readonly SpecialPlatformRules[];
  readonly items: readonly ItemRules[];
  readonly monsters: readonly MonsterRules[];
  readonly hazards: readonly HazardRules[];
  /** In order of height. A `tour` replaces them. */
  readonly chapters: readonly [Chapter, ...Chapter[]];
  readonly tour?: TourRules;
  readonly finish?: FinishRules;
  readonly rescue?: RescueRules;
  readonly dive?: DiveRules;
  readonly stars?: StarRules;
  readonly meter?: MeterRules;
  /** The most that the wind's speed changes in a tick. */
  readonly maxWindChange: number;
  readonly course: CourseRules;
}
