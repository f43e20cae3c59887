import type { StoredFormat } from '../../../engine/sim/stored-format.ts';
import { DRAFT_FORMAT } from '../../bricks/editor/kept-draft.ts';
import { LIBRARY_FORMAT } from '../library.ts';
import { ONLINE_FORMAT } from '../online.ts';
import { REPLAYS_FORMAT } from '../replays.ts';
import { SAVE_FORMAT } from '../save.ts';
import { SETTINGS_FORMAT } from '../settings.ts';
import { UNFINISHED_FORMAT } from '../unfinished-run.ts';

/** Every stored format. A new row needs a merge, a store and its messages, and the compiler asks for each. */
export const PARTS = {
  save: SAVE_FORMAT,
  settings: SETTINGS_FORMAT,
  library: LIBRARY_FORMAT,
  draft: DRAFT_FORMAT,
  replays: REPLAYS_FORMAT,
  run: UNFINISHED_FORMAT,
  online: ONLINE_FORMAT,
} satisfies Record<string, StoredFormat<unknown>>;

export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];

/** All that one device keeps. */
export type Profile = { readonly [Name in PartName]: (typeof PARTS)[Name]['empty'] };

export const profileOf = (valueOf: (name: PartName) => Profile[PartName]): Profile =>
  Object.fromEntries(PART_NAMES.map((name) => [name, valueOf(name)])) as Profile;

export const EMPTY_PROFILE = profileOf((name) => PARTS[name].empty);
