import * as v from 'valibot';
import { Count, refuseNewer, type StoredFormat } from '../../../engine/sim/stored-format.ts';
import { readLevelSet } from '../levels/read-level-set.ts';
import { writeLevelSet } from '../levels/write-level-set.ts';
import type { DraftSet } from './draft-set.ts';

/** Version 2 may hold a set. A lone level is still kept as version 1, which every release reads. */
const VERSION = 2;

const KeptDraftSchema = v.object({
  version: v.picklist([1, VERSION]),
  draft: v.optional(
    v.object({
      /** The text of a native level file. */
      file: v.string(),
      /** The level that is open, if not the first. */
      index: v.optional(Count),
      id: v.optional(v.string()),
      hasChanges: v.boolean(),
      /** The library id that it takes if another tab's draft displaces it. */
      spareId: v.optional(v.string()),
    }),
  ),
});

export type KeptDraft = v.InferOutput<typeof KeptDraftSchema>;

/** What is in the editor, and how it stands to the library. */
export interface Work {
  readonly set: DraftSet;
  /** Its place in the library, once it has one. */
  readonly id?: string | undefined;
  /** Whether it has been edited since it was opened or saved. */
  readonly hasChanges: boolean;
}

export const DRAFT_FORMAT: StoredFormat<KeptDraft> = {
  key: 'inkhop.draft',
  empty: { version: 1 },
  read(json) {
    refuseNewer(json, VERSION);
    const kept = v.parse(KeptDraftSchema, json);
    // A level that can't be read makes the whole of it damaged.
    restoreWork(kept);
    return kept;
  },
};

export const keepWork = (
  { set: { name, levels, index }, id, hasChanges }: Work,
  spareId?: string,
): KeptDraft => ({
  version: levels.length > 1 || name ? VERSION : 1,
  draft: {
    file: writeLevelSet(levels, name || undefined),
    index: index || undefined,
    id,
    hasChanges,
    spareId,
  },
});

export function restoreWork({ draft }: KeptDraft): Work | undefined {
  if (!draft) return undefined;
  const { file, index = 0, id, hasChanges } = draft;
  const { levels, name = '' } = readLevelSet(file);
  if (!levels[index]) throw new Error('The draft lacks its open level.');
  return { set: { name, levels, index }, id, hasChanges };
}
