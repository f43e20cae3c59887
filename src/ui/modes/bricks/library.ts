import type { Level } from '../../../entities/bricks/levels/level.ts';
import { writeLevelSet } from '../../../entities/bricks/levels/write-level-set.ts';
import { LIBRARY_FORMAT, shelve, withSet } from '../../../entities/progress/library.ts';
import type { Needs } from '../../shell/services.ts';
import { saveProblem } from '../../widgets/widgets.ts';

/** Given the `id` of an earlier save, it replaces that. `problem` says why it was not stored. */
export function saveOwnLevel(
  { stores, environment }: Needs<'stores' | 'environment'>,
  level: Level,
  id = `own-${environment.randomSeed().toString(36)}`,
): { id: string; problem?: string } {
  const library = stores.of(LIBRARY_FORMAT);
  const set = { ...shelve(writeLevelSet([level]), level.name, 1), id, isOwn: true };
  return { id, problem: library.update((sets) => withSet(sets, set)) ? undefined : saveProblem(library) };
}
