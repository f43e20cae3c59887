import { Store } from '../../../engine/host/store.ts';
import type { Level } from '../../../entities/bricks/levels/level.ts';
import { writeLevelSet } from '../../../entities/bricks/levels/write-level-set.ts';
import { LIBRARY_FORMAT, shelve, withSet } from '../../../entities/progress/library.ts';
import { SAVE_PROBLEMS } from '../../widgets/widgets.ts';
import { freshSeed } from '../../runner/seed.ts';

/** The sets that the player has opened or made. */
export const library = new Store(LIBRARY_FORMAT);

/** A sentence on why the library is not being saved, if it is not. */
export const libraryProblem = (): string | undefined => library.problem && SAVE_PROBLEMS[library.problem];

/** Given the `id` of an earlier save, it replaces that. */
export function saveOwnLevel(
  level: Level,
  id = `own-${freshSeed().toString(36)}`,
): { id: string; problem?: string } {
  const set = { ...shelve(writeLevelSet([level]), level.name, 1), id, isOwn: true };
  library.update((sets) => withSet(sets, set));
  return { id, problem: libraryProblem() };
}
