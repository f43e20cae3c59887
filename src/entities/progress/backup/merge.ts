// Joins a backup ("theirs") to what a device has ("mine"). A second import of one file changes nothing.
import { hashText } from '../../../engine/sim/hash.ts';
import { titleOf } from '../../bricks/editor/draft-set.ts';
import { restoreWork, type KeptDraft, type Work } from '../../bricks/editor/kept-draft.ts';
import { shelve, type Library } from '../library.ts';
import { mergeAccounts } from '../online.ts';
import { mergeSaves } from './merge-save.ts';
import { EMPTY_PROFILE, profileOf, type PartName, type Profile } from './profile.ts';
import { unite } from '../unite.ts';

type Merges = { readonly [Name in PartName]: (mine: Profile[Name], theirs: Profile[Name]) => Profile[Name] };

const MERGES: Merges = {
  save: mergeSaves,
  settings: (_mine, theirs) => theirs,
  library: mergeLibraries,
  draft: (mine, theirs) => (keepsOwnDraft(mine, theirs) ? mine : theirs),
  replays: (mine, theirs) => ({
    ...mine,
    name: mine.name || theirs.name,
    runs: unite(mine.runs, theirs.runs, (own, { best }) =>
      best.score > own.best.score ? { ...own, best } : own,
    ),
  }),
  run: (mine, theirs) => (mine.run ? mine : theirs),
  online: mergeAccounts,
};

/** What importing does to one part, as a change that a store can apply to whatever it holds by then. */
export type Import = <Name extends PartName>(name: Name, mine: Profile[Name]) => Profile[Name];

export function planImport(device: Profile, backup: Partial<Profile>): Import {
  const theirs = withDraftPlaced(device, backup);
  return (name, mine) => {
    const part = theirs[name];
    return part === undefined ? mine : MERGES[name](mine, part);
  };
}

export function mergeProfiles(device: Profile, backup: Partial<Profile>): Profile {
  const imported = planImport(device, backup);
  return profileOf((name) => imported(name, device[name]));
}

/** A level that was changed on both sides is kept twice. */
function mergeLibraries(mine: Library, theirs: Library): Library {
  const texts = new Set(mine.sets.map(({ packed }) => packed));
  const ids = new Set(mine.sets.map(({ id }) => id));
  const added = theirs.sets
    .filter(({ packed }) => !texts.has(packed))
    .map((set, index) => {
      let { id } = set;
      while (ids.has(id)) id = `copy-${hashText(`${id} ${index}`).toString(36)}`;
      ids.add(id);
      return { ...set, id };
    });
  return {
    version: mine.version < theirs.version ? theirs.version : mine.version,
    sets: [...added, ...mine.sets],
  };
}

const keepsOwnDraft = (mine: KeptDraft, theirs: KeptDraft): boolean =>
  mine.draft !== undefined && (mine.draft.hasChanges || !theirs.draft?.hasChanges);

/** The backup's draft either enters the editor, still tied to its own level, or, if unsaved, joins the library. */
function withDraftPlaced(device: Profile, backup: Partial<Profile>): Partial<Profile> {
  const { draft: kept, library = EMPTY_PROFILE.library } = backup;
  if (!kept?.draft) return backup;
  const { file, id, hasChanges } = kept.draft;
  if (keepsOwnDraft(device.draft, kept)) {
    if (!hasChanges || file === device.draft.draft?.file) return backup;
    const { set: work } = restoreWork(kept) as Work;
    const set = { ...shelve(file, titleOf(work), work.levels.length), isOwn: true };
    return {
      ...backup,
      library: { version: set.levelCount > 1 ? 2 : library.version, sets: [set, ...library.sets] },
    };
  }
  // Saving the draft must not replace another level that has its id on this device.
  const packedIn = ({ sets }: Library) => sets.find((set) => set.id === id)?.packed;
  const own = packedIn(device.library);
  if (own === undefined || own === packedIn(library)) return backup;
  return { ...backup, draft: { ...kept, draft: { file, hasChanges } } };
}
