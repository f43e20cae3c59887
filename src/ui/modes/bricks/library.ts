import { isBlank, titleOf, type DraftSet } from '../../../entities/bricks/editor/draft-set.ts';
import type { Level } from '../../../entities/bricks/levels/level.ts';
import { writeLevelSet } from '../../../entities/bricks/levels/write-level-set.ts';
import {
  levelsOf,
  LIBRARY_FORMAT,
  shelve,
  withSet,
  type ShelvedSet,
} from '../../../entities/progress/library.ts';
import type { Needs } from '../../shell/services.ts';
import { saveProblem } from '../../widgets/widgets.ts';

export const newLevelId = ({ environment }: Needs<'environment'>): string =>
  `own-${environment.randomSeed().toString(36)}`;

/** Given the `id` of an earlier save, it replaces that; without one, its own twin. `problem` says why it was not stored. */
export function saveOwnSet(
  needs: Needs<'stores' | 'environment'>,
  { name, levels }: Pick<DraftSet, 'name' | 'levels'>,
  id?: string,
): { id: string; problem?: string } {
  const library = needs.stores.of(LIBRARY_FORMAT);
  const shelved = shelve(writeLevelSet(levels, name || undefined), titleOf({ name, levels }), levels.length);
  id ??=
    library.latest.sets.find(({ isOwn, packed }) => isOwn && packed === shelved.packed)?.id ??
    newLevelId(needs);
  const set = { ...shelved, id, isOwn: true, savedAt: needs.environment.now() };
  return { id, problem: library.update((sets) => withSet(sets, set)) ? undefined : saveProblem(library) };
}

/** None, if the stored text is damaged. Opening the set is what says so. */
export function readableLevels(set: ShelvedSet): readonly Level[] {
  try {
    return levelsOf(set);
  } catch {
    return [];
  }
}

/** The level that stands for each set in a list. A large set is slow to read, so each is read once. */
export class Covers {
  private readonly known = new Map<string, Level | undefined>();

  of(set: ShelvedSet): Level | undefined {
    if (!this.known.has(set.packed))
      this.known.set(
        set.packed,
        readableLevels(set).find((level) => !isBlank(level)),
      );
    return this.known.get(set.packed);
  }
}
