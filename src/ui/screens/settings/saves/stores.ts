// This device's stores, as the parts of a backup.
import type { Store, StoreProblem } from '../../../../engine/host/store.ts';
import { planImport } from '../../../../entities/progress/backup/merge.ts';
import {
  EMPTY_PROFILE,
  PART_NAMES,
  PARTS,
  profileOf,
  type PartName,
  type Profile,
} from '../../../../entities/progress/backup/profile.ts';
import type { Stores } from '../../../../engine/host/stores.ts';
import { Runner, type RunnerNeeds } from '../../../runner/runner.ts';
import { formatList } from '../../../text/format.ts';
import { t } from './text.ts';
import type { StoredFormat } from '../../../../engine/sim/stored-format.ts';

const PROBLEMS: readonly StoreProblem[] = ['blocked', 'full', 'damaged', 'newer'];

export const storeOf = <Name extends PartName>(stores: Stores, name: Name): Store<Profile[Name]> =>
  stores.of(PARTS[name] as StoredFormat<Profile[Name]>);

/** An unreadable store gives only what this visit has added, and is left out if that is nothing. */
export function heldParts(stores: Stores): Partial<Profile> {
  const known = PART_NAMES.map((name) => [name, storeOf(stores, name)] as const).filter(
    ([name, { unreadable, value }]) => unreadable === undefined || value !== EMPTY_PROFILE[name],
  );
  return Object.fromEntries(known.map(([name, { value }]) => [name, value]));
}

/** `heldParts`, with the unfinished run's commands. It includes changes that storage refused. */
export function exportable(needs: RunnerNeeds): Partial<Profile> {
  const { online, ...held } = heldParts(needs.stores);
  // An earlier release refuses a part that it does not know.
  const parts = online?.player ? { ...held, online } : held;
  return parts.run ? { ...parts, run: new Runner(needs).backup } : parts;
}

export async function importInto(needs: RunnerNeeds, { run, ...backup }: Partial<Profile>): Promise<void> {
  const { stores } = needs;
  const imported = planImport(
    profileOf((name) => storeOf(stores, name).value),
    backup,
  );
  for (const name of PART_NAMES)
    if (name in backup) storeOf(stores, name).update((value) => imported(name, value));
  // Last, as the backup's records may show that its run has been entered already.
  if (run) await new Runner(needs).import(run);
}

export const partsWith = (stores: Stores, problem: StoreProblem): PartName[] =>
  PART_NAMES.filter((name) => storeOf(stores, name).problem === problem);

/** Such as "records and library (storage is full)". Empty where no store has one of `problems`. */
export function troubles(stores: Stores, problems = PROBLEMS): string {
  const used = PART_NAMES.filter((name) => name !== 'online' || storeOf(stores, name).value.player);
  return problems
    .flatMap((problem) => {
      const names = partsWith(stores, problem);
      if (names.length === 0) return [];
      const isAll = used.every((name) => names.includes(name));
      const parts = isAll ? t('part.all') : formatList(names.map((name) => t(`part.${name}`)));
      return t(`trouble.${problem}`, { parts });
    })
    .join('; ');
}
