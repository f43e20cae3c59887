import { doneCount } from '../missions.ts';
import { EMPTY_PROFILE, type Profile } from './profile.ts';

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** What a device or a backup holds, in figures. */
export function contentsOf(parts: Partial<Profile>) {
  const { save, library, replays, draft, run } = { ...EMPTY_PROFILE, ...parts };
  return {
    scores: sum(Object.values(save.scores).map(({ length }) => length)),
    stars: sum(Object.values(save.stars)),
    missions: doneCount(save),
    levels: sum(library.sets.map(({ levelCount }) => levelCount)),
    replays: sum(Object.values(replays.runs).map(({ best, last }) => (best.text === last.text ? 1 : 2))),
    bestStreak: save.daily.bestStreak,
    hasSettings: parts.settings !== undefined,
    hasDraft: draft.draft !== undefined,
    hasRun: run.run !== null,
  };
}
