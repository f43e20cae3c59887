import { deepFreeze } from '../../engine/sim/clone.ts';
import { Random } from '../../engine/sim/random.ts';
import type { Chapter, ClimbRules } from './rules/climb-rules.ts';
import type { Theme } from './rules/theme.ts';

/** In order of height. The last has no end. */
export type Chapters = readonly [Chapter, ...Chapter[]];

/** Over an hour of the fastest climbing. */
const LAPS = 24;
/** Mixed into the seed, so that this stream differs from the course's. */
const STREAM = 0x5eed_0011;

export function drawChapters(rules: ClimbRules, seed: number): Chapters {
  const { tour, course } = rules;
  if (!tour) return rules.chapters;
  const random = new Random(seed ^ STREAM);
  const [first, ...others] = tour.themes;
  const themes = Array.from({ length: LAPS }, () => [first, ...random.shuffled(others)]).flat();
  const later = themes.slice(1).map((theme, before) => {
    const isFirstLap = before < others.length;
    const guest = isFirstLap
      ? undefined
      : themes.findLast((one, index) => index <= before && one !== theme && one.rule.platforms.length > 0);
    const fromHeight = (course.headStart ?? 0) + (before + 1) * tour.chapterHeight;
    return chapterOf(rules, fromHeight, theme, tour.guest ?? guest);
  });
  return deepFreeze([chapterOf(rules, 0, first, tour.guest), ...later]);
}

/** Where two rules set the same thing, the chapter's own theme wins. */
function chapterOf({ hopper }: ClimbRules, fromHeight: number, theme: Theme, guest?: Theme): Chapter {
  if (guest?.name === theme.name) guest = undefined;
  const { gusts, isDark, motion } = { ...guest?.rule, ...theme.rule };
  const { jump, gravity, fallSpeed, steerGrip } = { ...hopper, ...motion };
  return {
    name: theme.name,
    fromHeight,
    theme,
    guest,
    gusts,
    isDark,
    motion: { jump, gravity, fallSpeed, steerGrip },
  };
}

/** The index of the chapter at `height`. */
export function chapterIndexAt(chapters: Chapters, height: number): number {
  let index = 0;
  while ((chapters[index + 1]?.fromHeight ?? Infinity) <= height) index++;
  return index;
}

export const chapterAt = (chapters: Chapters, height: number): Chapter =>
  chapters[chapterIndexAt(chapters, height)] ?? chapters[0];
