// What players call a world. Units are as in `climb-rules.ts`.
import type { Hopper } from '../hopper.ts';
import type { ChapterName } from '../kinds.ts';
import type { ClimbWorld } from '../world.ts';
import type {
  Chapter,
  MonsterRules,
  Motion,
  PlatformRules,
  Range,
  SpecialPlatformRules,
} from './climb-rules.ts';
import type { Pattern } from './pattern.ts';

/** What is different in a theme. It can also hold in another, as a guest. */
export interface ThemeRule extends Pick<Chapter, 'gusts' | 'isDark'> {
  readonly platforms: readonly SpecialPlatformRules[];
  /** Gaps grow with the height of its jump, which must be no lower than the usual one. */
  readonly motion?: Partial<Motion>;
  /** Before the hopper moves. */
  tick?(hopper: Hopper, world: ClimbWorld): void;
}

export interface Theme {
  readonly name: ChapterName;
  readonly plainPlatform: PlatformRules;
  /** Besides those of its rule. */
  readonly specialPlatforms: readonly SpecialPlatformRules[];
  readonly rule: ThemeRule;
  readonly monsters: readonly MonsterRules[];
  readonly patterns: readonly Pattern[];
  /** It comes from above the page as the finale begins. Its behaviours move it and attack. */
  readonly boss: MonsterRules;
}

/** A run through the themes. The first comes first, and the others in an order drawn from the seed. */
export interface TourRules {
  readonly themes: readonly [Theme, ...Theme[]];
  readonly chapterHeight: number;
  /** It takes up the top of each chapter, which has no other monster, item or pattern. */
  readonly finale?: { readonly height: number; readonly stars: number; readonly unhurtStars: number };
  /** Easy steps that reach this far to each side of a chapter's edge, where the jump may change. */
  readonly threshold?: { readonly reach: number; readonly gaps: Range };
  /** The guest of every chapter. Without one, each chapter after the first lap keeps the rule of the one before. */
  readonly guest?: Theme;
}

const inTheme =
  (theme: ChapterName) =>
  <Row>(row: Row): Row => ({ ...row, theme });

/** Marks each row with the theme's name. Rows that behaviours spawn must name it themselves. */
export function defineTheme(theme: Theme): Theme {
  const mark = inTheme(theme.name);
  return {
    ...theme,
    plainPlatform: mark(theme.plainPlatform),
    specialPlatforms: theme.specialPlatforms.map(mark),
    rule: { ...theme.rule, platforms: theme.rule.platforms.map(mark) },
    monsters: theme.monsters.map(mark),
    boss: mark(theme.boss),
  };
}
