import campaign from '../../../../assets/levels/campaign.json' with { type: 'json' };
import secondBook from '../../../../assets/levels/second-book.json' with { type: 'json' };
import type { Level } from './level.ts';
import { readNative } from './native/read-native.ts';

const levelsIn = (value: unknown): readonly Level[] => readNative({ value, lineOf: () => 1 }).levels;

/** The first book, which is all that rules 1 plays. Progress is saved by name, so a released level keeps its name. */
export const CAMPAIGN = levelsIn(campaign);
export const SECOND_BOOK = levelsIn(secondBook);
export const BOTH_BOOKS: readonly Level[] = [...CAMPAIGN, ...SECOND_BOOK];

/** The levels in each chapter of the second book. The last has its guardian. */
export const CHAPTER_LENGTH = 6;
