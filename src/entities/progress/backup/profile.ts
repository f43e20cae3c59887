import type { StoredFormat } from '../../../engine/sim/stored-format.ts';
import { DRAFT_FORMAT } from '../../bricks/editor/kept-draft.ts';
import { LIBRARY_FORMAT } from '../library.ts';
import { REPLAYS_FORMAT } from '../replays.ts';
import { SAVE_FORMAT } from '../save.ts';
import { SETTINGS_FORMAT } from '../settings.ts';
import { UNFINISHED_FORMAT } from '../unfinished-run.ts';

/** Every stored format. A new row needs a merge and a store, and the compiler asks for both. */
export const PARTS = {
  save: { format: SAVE_FORMAT, title: 'records' },
  settings: { format: SETTINGS_FORMAT, title: 'settings' },
  library: { format: LIBRARY_FORMAT, title: 'library' },
  draft: { format: DRAFT_FORMAT, title: 'level draft' },
  replays: { format: REPLAYS_FORMAT, title: 'replays' },
  run: { format: UNFINISHED_FORMAT, title: 'unfinished run' },
} satisfies Record<string, { format: StoredFormat<unknown>; title: string }>;

export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];

/** All that one device keeps. */
export type Profile = { readonly [Name in PartName]: (typeof PARTS)[Name]['format']['empty'] };

export const profileOf = (valueOf: (name: PartName) => Profile[PartName]): Profile =>
  Object.fromEntries(PART_NAMES.map((name) => [name, valueOf(name)])) as Profile;

export const EMPTY_PROFILE = profileOf((name) => PARTS[name].format.empty);
