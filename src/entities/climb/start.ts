import * as v from 'valibot';
import { deepFreeze } from '../../engine/sim/clone.ts';
import { CHAPTER_NAMES } from './kinds.ts';
import type { ClimbRules } from './rules/climb-rules.ts';

const MAX_HEAD_START = 1_000_000;

/** A run with either of these is practice, and enters no records. */
export const PracticeStart = v.object({
  /** The world to begin in. */
  theme: v.optional(v.picklist(CHAPTER_NAMES)),
  /** The height to begin at, in pixels. */
  headStart: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_HEAD_START))),
});

export type PracticeStart = v.InferOutput<typeof PracticeStart>;

export const isPractice = ({ theme, headStart }: PracticeStart): boolean =>
  theme !== undefined || headStart !== undefined;

/** Each world at the start, and then each at full difficulty. */
export const PRACTICE_LEVELS = 2 * CHAPTER_NAMES.length;
const LATE_START = 60_000;

export function practiceAt(level: number): PracticeStart | undefined {
  const theme = CHAPTER_NAMES[(level - 1) % CHAPTER_NAMES.length];
  if (!theme || level > PRACTICE_LEVELS) return undefined;
  return level > CHAPTER_NAMES.length ? { theme, headStart: LATE_START } : { theme };
}

export function rulesFrom(rules: ClimbRules, start: PracticeStart): ClimbRules {
  if (!isPractice(start)) return rules;
  const { tour, course } = rules;
  const first = tour?.themes.find(({ name }) => name === (start.theme ?? 'notebook'));
  if (!tour || !first)
    throw new RangeError(`Rules ${rules.version} of ${rules.mode} have no such world to begin in.`);
  return deepFreeze({
    ...rules,
    tour: { ...tour, themes: [first, ...tour.themes.filter((theme) => theme !== first)] },
    course: { ...course, headStart: start.headStart },
  });
}
