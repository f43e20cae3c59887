import { Store } from '../../engine/host/store.ts';
import { DRAFT_FORMAT } from '../../entities/bricks/editor/kept-draft.ts';

/** The level in the editor. */
export const draftStore = new Store(DRAFT_FORMAT);
