// The shape of a rule set. Lengths and heights are pixels, speeds pixels a tick, chances 0 to 1.
import type { CourseBehaviour } from '../behaviours/course-behaviour.ts';
import type { HopperEffect } from '../effects/hopper-effect.ts';
import type { ChapterName, HazardKind, ItemKind, MonsterKind, PlatformKind } from '../kinds.ts';
import type { Rise } from '../rise.ts';
import type { PatternRules } from './pattern.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface HopperRules extends Size {
  readonly hearts: number;
  readonly steerSpeed: number;
  /** The most that its sideways speed changes in a tick. Infinity is no inertia. */
  readonly steerGrip: number;
  /** A fall gains this much speed each tick, up to `fallSpeed`. */
  readonly gravity: number;
  readonly fallSpeed: number;
  readonly jump: Rise;
  readonly feetWidth: number;
  /** How far below a step's top edge falling feet still land on it. */
  readonly ledgeSnap: number;
  /** The part of it that dangers must touch, around its centre. */
  readonly hurtBox: Size;
  /** What it gets after a hit, and after a boost. */
  readonly afterHit?: HopperEffect;
  readonly afterBoost?: HopperEffect;
}

export interface PlatformRules extends Size {
  readonly variant: PlatformKind;
  /** How often it bears a hopper. One that never does is a decoy, not a step. */
  readonly bears: 'always' | 'once' | 'never';
  /** Landing on it costs a heart, which also makes it a decoy. */
  readonly hurts?: boolean;
  readonly behaviours?: readonly CourseBehaviour[];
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

export interface DangerRules extends Size {
  readonly variant: MonsterKind | HazardKind;
  readonly behaviours?: readonly CourseBehaviour[];
  /** The bullets that it takes. Infinity if bullets and feet pass through it. */
  readonly hits: number;
  /** The width of its rim that does no harm. */
  readonly inset: number;
}

export interface MonsterRules extends DangerRules {
  readonly variant: MonsterKind;
  readonly fromHeight: number;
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
}

export interface BulletRules extends Size {
  readonly speed: number;
  readonly reloadTicks: number;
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
  /** In order of height. */
  readonly chapters: readonly [Chapter, ...Chapter[]];
  /** The most that the wind's speed changes in a tick. */
  readonly maxWindChange: number;
  readonly course: CourseRules;
}
