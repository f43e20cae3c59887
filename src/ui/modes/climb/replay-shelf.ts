import { Store } from '../../../engine/host/store.ts';
import { writeReplay } from '../../../engine/replay/replay-text.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { REPLAYS_FORMAT, withReplay } from '../../../entities/progress/replays.ts';

/** The best and the last run of each table. */
export const replayShelf = new Store(REPLAYS_FORMAT);

export function shelve(table: string, replay: Replay): void {
  replayShelf.update((shelf) => withReplay(shelf, table, { score: replay.score, text: writeReplay(replay) }));
}
