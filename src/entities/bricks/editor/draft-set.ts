import { versionOf, type Level } from '../levels/level.ts';

/** The whole set is stored again after every stroke, so it is kept smaller than a file may be. */
export const MAX_DRAFT_LEVELS = 100;

/** What the editor holds: one level or more, of which one is open. */
export interface DraftSet {
  readonly name: string;
  readonly levels: readonly Level[];
  readonly index: number;
}

export const setOf = (level: Level): DraftSet => ({ name: '', levels: [level], index: 0 });

export const levelOf = ({ levels, index }: DraftSet): Level => levels[index] as Level;

export const isBlank = (level: Level): boolean =>
  level.bricks.length === 0 && level.obstacles.length === 0 && versionOf(level) === 1;

/** A level by itself goes by its own name. */
export const titleOf = ({ name, levels }: Pick<DraftSet, 'name' | 'levels'>): string =>
  name || (levels[0]?.name ?? '');

export const withLevel = (set: DraftSet, level: Level): DraftSet =>
  level === levelOf(set) ? set : { ...set, levels: set.levels.with(set.index, level) };

/** The level follows the open one, and is opened. */
export const withAdded = (set: DraftSet, level: Level): DraftSet => ({
  ...set,
  levels: set.levels.toSpliced(set.index + 1, 0, level),
  index: set.index + 1,
});

/** The only level stays. */
export function withoutOpen(set: DraftSet): DraftSet {
  if (set.levels.length === 1) return set;
  const levels = set.levels.toSpliced(set.index, 1);
  return { ...set, levels, index: Math.min(set.index, levels.length - 1) };
}

/** The open level changes places with a neighbour. */
export function withOpenMoved(set: DraftSet, step: -1 | 1): DraftSet {
  const index = set.index + step;
  const neighbour = set.levels[index];
  if (!neighbour) return set;
  return { ...set, levels: set.levels.with(set.index, neighbour).with(index, levelOf(set)), index };
}
