import { Store } from '../../engine/host/store.ts';
import { UNFINISHED_FORMAT } from '../../entities/progress/unfinished-run.ts';

/** The run that a reload would offer again. */
export const unfinished = new Store(UNFINISHED_FORMAT);
