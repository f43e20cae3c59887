import { Store } from '../../../engine/host/store.ts';
import { REPLAYS_FORMAT } from '../../../entities/progress/replays.ts';

/** The best and the last run of each table. */
export const replayShelf = new Store(REPLAYS_FORMAT);
