import type { Level } from '../../../entities/bricks/levels/level.ts';
import { writeLevelSet } from '../../../entities/bricks/levels/write-level-set.ts';
import { LIBRARY_FORMAT, shelve, withSet } from '../../../entities/progress/library.ts';
import type { Needs } from '../../shell/services.ts';
import { saveProblem } from '../../widgets/widgets.ts';

export const newLevelId = ({ environment }: Needs<'environment'>): string =>
  `own-${environment.randomSeed().toString(36)}`;

/** Given the `id` of an earlier save, it replaces that; without one, its own twin. `problem` says why it was not stored. */
export function saveOwnLevel(
  needs: Needs<'stores' | 'environment'>,
  level: Level,
  id?: string,
): { id: string; problem?: string } {
  const library = needs.stores.of(LIBRARY_FORMAT);
  const shelved = shelve(writeLevelSet([level]), level.name, 1);
  id ??=
    library.latest.sets.find(({ isOwn, packed }) => isOwn && packed === shelved.packed)?.id ??
    newLevelId(needs);
  const set = { ...shelved, id, isOwn: true };
  return { id, problem: library.update((sets) => withSet(sets, set)) ? undefined : saveProblem(library) };
}
