import * as v from 'valibot';
import { refuseNewer, type StoredFormat } from '../../../engine/sim/stored-format.ts';
import type { Level } from '../levels/level.ts';
import { readLevelSet } from '../levels/read-level-set.ts';
import { writeLevelSet } from '../levels/write-level-set.ts';

const VERSION = 1;

const KeptDraftSchema = v.object({
  version: v.literal(VERSION),
  draft: v.optional(
    v.object({
      /** The text of a native level file. */
      file: v.string(),
      id: v.optional(v.string()),
      hasChanges: v.boolean(),
      /** The library id that it takes if another tab's draft displaces it. */
      spareId: v.optional(v.string()),
    }),
  ),
});

export type KeptDraft = v.InferOutput<typeof KeptDraftSchema>;

/** A level in the editor, and how it stands to the library. */
export interface Work {
  readonly level: Level;
  /** Its place in the library, once it has one. */
  readonly id?: string | undefined;
  /** Whether it has been edited since it was opened or saved. */
  readonly hasChanges: boolean;
}

export const DRAFT_FORMAT: StoredFormat<KeptDraft> = {
  key: 'inkhop.draft',
  empty: { version: VERSION },
  read(json) {
    refuseNewer(json, VERSION);
    const kept = v.parse(KeptDraftSchema, json);
    // A level that can't be read makes the whole of it damaged.
    restoreWork(kept);
    return kept;
  },
};

export const keepWork = ({ level, id, hasChanges }: Work, spareId?: string): KeptDraft => ({
  version: VERSION,
  draft: { file: writeLevelSet([level]), id, hasChanges, spareId },
});

export function restoreWork({ draft }: KeptDraft): Work | undefined {
  if (!draft) return undefined;
  const { file, id, hasChanges } = draft;
  const [level] = readLevelSet(file).levels;
  if (!level) throw new Error('The draft holds no level.');
  return { level, id, hasChanges };
}
