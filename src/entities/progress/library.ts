import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashText } from '../../engine/sim/hash.ts';
import { pack, unpack } from '../../engine/sim/packing.ts';
import { Count, EpochMs, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';
import type { Level } from '../bricks/levels/level.ts';
import { MAX_FILE_BYTES, readLevelSet } from '../bricks/levels/read-level-set.ts';

/** Version 2 adds dates, and sets of one's own. A library stays at version 1 until it gains an entry. */
const VERSION = 2;
/** Each byte of a file that was not UTF-8 becomes a three-byte character. */
const MAX_TEXT_BYTES = 3 * MAX_FILE_BYTES;

const ShelvedSetSchema = v.object({
  id: v.string(),
  name: v.string(),
  levelCount: Count,
  /** Made in the editor, where it can be changed. */
  isOwn: v.boolean(),
  /** The file's text as it was opened, compressed. */
  packed: v.string(),
  /** When it was last opened from a file or saved. Version 1 did not say. */
  savedAt: v.optional(EpochMs),
});

const LibrarySchema = v.object({
  version: v.picklist([1, VERSION]),
  /** Newest first. */
  sets: v.array(ShelvedSetSchema),
});

export type ShelvedSet = v.InferOutput<typeof ShelvedSetSchema>;
export type Library = v.InferOutput<typeof LibrarySchema>;

/** Apart from the save, so that a large set never crowds out the records. */
export const LIBRARY_FORMAT: StoredFormat<Library> = {
  key: 'inkhop.library',
  empty: { version: 1, sets: [] },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(LibrarySchema, json);
  },
};

/** Its id comes from its text, so that a file opened twice is shelved once. */
export const shelve = (text: string, name: string, levelCount: number): ShelvedSet => ({
  id: hashText(text).toString(36),
  name,
  levelCount,
  isOwn: false,
  packed: pack(strToU8(text)),
});

/** Throws if the stored text is damaged. */
export const textOf = ({ packed }: ShelvedSet): string => strFromU8(unpack(packed, MAX_TEXT_BYTES));

export const levelsOf = (set: ShelvedSet): readonly Level[] => readLevelSet(textOf(set)).levels;

export const withoutSet = (library: Library, id: string): Library => ({
  ...library,
  sets: library.sets.filter((set) => set.id !== id),
});

export const withSet = (library: Library, set: ShelvedSet): Library => ({
  version: VERSION,
  sets: [set, ...withoutSet(library, set.id).sets],
});
