import messages from '../../../../assets/text/en/level-problems.json' with { type: 'json' };
import { problemsOf } from '../../../engine/sim/problem.ts';

/** What is wrong with a level file or link. */
export const problem = problemsOf(messages);

export const FILE_TOO_LARGE = problem('file.too-large');
export const TOO_MANY_LEVELS = problem('file.too-many-levels');
export const NOT_UTF8 = problem('file.letters-lost');
