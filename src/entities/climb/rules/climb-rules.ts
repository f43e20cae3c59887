// The shape of a rule set. Lengths and heights are pixels, speeds pixels a tick, chances 0 to 1.
import type { ItemKind, MonsterKind, PlatformKind } from '../kinds.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** An ascent at constant speed. */
export interface Rise {
  readonly speed: number;
  readonly ticks: number;
}

export interface HopperRules extends Size {
  readonly hearts: number;
  readonly steerSpeed: number;
  readonly fallSpeed: number;
  readonly jump: Rise;
}

export interface PlatformRules extends Size {
  readonly variant: PlatformKind;
  /** How often it bears a hopper. One that never does is a decoy, not a step. */
  readonly bears: 'always' | 'once' | 'never';
  readonly patrolSpeed?: number;
}

export interface SpecialPlatformRules extends PlatformRules {
  readonly fromHeight: number;
  readonly chance: number;
  /** Each interval of this length, counted from `fromHeight`, has at least one. */
  readonly interval: number;
}

export interface ItemRules extends Size {
  readonly variant: ItemKind;
  readonly fromHeight: number;
  readonly weight: number;
  /** Worn for a flight: taken at any touch, and nothing hurts its wearer. Others are landed on, and stay. */
  readonly flies: boolean;
  readonly rise: Rise;
}

export interface MonsterRules extends Size {
  readonly variant: MonsterKind;
  readonly fromHeight: number;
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
}

export interface CourseRules {
  readonly startHeight: number;
  /** No two platforms are closer than `min`, and no two steps further apart than `max`. */
  readonly gapLimits: Range;
  /** Gaps are drawn from a range that moves from `startGaps` to `finalGaps` at `finalHeight`. */
  readonly startGaps: Range;
  readonly finalGaps: Range;
  readonly finalHeight: number;
  /** Clear paper between whatever stands on a platform and the next platform. */
  readonly headroom: number;
  readonly items: Density;
  readonly monsters: Density;
}

export interface ClimbRules {
  readonly mode: string;
  /** Replays name it, so a released rule set never changes: tuning makes a new version beside it. */
  readonly version: number;
  readonly players: number;
  /** The height on the page above which the camera follows a hopper's centre. */
  readonly cameraLine: number;
  readonly hopper: HopperRules;
  readonly bullet: BulletRules;
  readonly plainPlatform: PlatformRules;
  readonly specialPlatforms: readonly SpecialPlatformRules[];
  readonly items: readonly ItemRules[];
  readonly monsters: readonly MonsterRules[];
  readonly course: CourseRules;
}
