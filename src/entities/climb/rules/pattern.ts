import type { HazardKind, ItemKind, MonsterKind, PlatformKind } from '../kinds.ts';
import type { Range } from './climb-rules.ts';

/** One level of a pattern, `gap` above the one before. Places are the x of a centre. */
export interface Tier {
  readonly gap: number;
  readonly platforms?: readonly PlacedPlatform[];
  /** In the air, with its bottom edge at this level. */
  readonly monster?: readonly [MonsterKind, x: number];
  /** The centres of stars at this level. A tier may have nothing else. */
  readonly stars?: readonly number[];
  readonly hazard?: readonly [HazardKind, x: number];
}

/** A platform, and what stands on it. */
export type PlacedPlatform = readonly [PlatformKind, x: number, rider?: ItemKind | MonsterKind];

/** An authored stretch of course. It is laid as written or mirrored. */
export interface Pattern {
  readonly name: string;
  readonly fromHeight: number;
  readonly untilHeight?: number;
  readonly tiers: readonly Tier[];
}

export interface PatternRules {
  readonly deck: readonly Pattern[];
  /** This many of the latest patterns are not drawn again. */
  readonly memory: number;
  /** A pattern's weight is its `fromHeight`, plus this share of the height reached. */
  readonly evenness: number;
  /** How much random course lies between a breather and the next pattern. */
  readonly spacing: Range;
  /** The plain steps that follow each pattern. */
  readonly breather: { readonly steps: number; readonly gaps: Range };
}
