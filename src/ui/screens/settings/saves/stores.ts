// This device's stores, as the parts of a backup.
import type { Store, StoreProblem } from '../../../../engine/host/store.ts';
import { planImport } from '../../../../entities/progress/backup/merge.ts';
import {
  EMPTY_PROFILE,
  PART_NAMES,
  profileOf,
  type PartName,
  type Profile,
} from '../../../../entities/progress/backup/profile.ts';
import type { App } from '../../../shell/app.ts';
import { library } from '../../../modes/bricks/library.ts';
import { replayShelf } from '../../../modes/climb/replay-shelf.ts';
import { unfinished } from '../../../runner/unfinished.ts';
import { draftStore } from '../../../editor/draft-store.ts';
import { formatList } from '../../../text/format.ts';
import { t } from './text.ts';

const PROBLEMS: readonly StoreProblem[] = ['blocked', 'full', 'damaged', 'newer'];

type Stores<Names extends PartName = PartName> = { readonly [Name in Names]: Store<Profile[Name]> };

export const storesOf = (app: App): Stores => ({
  save: app.save,
  settings: app.preferences.store,
  library,
  draft: draftStore,
  replays: replayShelf,
  run: unfinished,
});

/** Read from memory, so it includes changes that storage refused. */
export const deviceProfile = (app: App): Profile => profileOf((name) => storesOf(app)[name].value);

/** An unreadable store gives only what this visit has added, and is left out if that is nothing. */
export function exportable(app: App): Partial<Profile> {
  const stores = storesOf(app);
  const known = PART_NAMES.filter(
    (name) => stores[name].unreadable === undefined || stores[name].value !== EMPTY_PROFILE[name],
  );
  return Object.fromEntries(known.map((name) => [name, stores[name].value]));
}

export function importInto(app: App, backup: Partial<Profile>): void {
  const imported = planImport(deviceProfile(app), backup);
  const update = <Name extends PartName>(stores: Stores<Name>, name: Name): void =>
    stores[name].update((value) => imported(name, value));
  for (const name of PART_NAMES) update(storesOf(app), name);
}

export const partsWith = (app: App, problem: StoreProblem): PartName[] =>
  PART_NAMES.filter((name) => storesOf(app)[name].problem === problem);

/** Such as "records and library (storage is full)". Empty where no store has one of `problems`. */
export function troubles(app: App, problems = PROBLEMS): string {
  return problems
    .flatMap((problem) => {
      const titles = partsWith(app, problem).map((name) => t(`part.${name}`));
      if (titles.length === 0) return [];
      const parts = titles.length === PART_NAMES.length ? t('part.all') : formatList(titles);
      return t(`trouble.${problem}`, { parts });
    })
    .join('; ');
}
