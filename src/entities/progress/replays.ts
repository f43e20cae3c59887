import * as v from 'valibot';
import { Playback } from '../../engine/replay/playback.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { Count, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';
import { ClimbGame } from '../climb/climb-game.ts';
import { ARCADE_1 } from '../climb/rules/v1/arcade.ts';
import { CLASSIC_1 } from '../climb/rules/v1/classic.ts';

const VERSION = 1;

/** Every rule set that a replay may name. None is ever removed. */
const REPLAYABLE = [CLASSIC_1, ARCADE_1];

/** Throws an Error that a player can be shown if this release lacks the replay's rules. */
export function rulesOf<Rules extends { mode: string; version: number }>(
  replay: Replay,
  known: readonly Rules[],
): Rules {
  const rules = known.find(({ mode, version }) => mode === replay.mode && version === replay.rules);
  if (!rules) throw new Error(`The replay needs ${replay.mode} rules ${replay.rules}, from a newer Inkhop.`);
  return rules;
}

export const playbackOf = (replay: Replay): Playback<ClimbGame> =>
  new Playback(replay, new ClimbGame(rulesOf(replay, REPLAYABLE), replay.seed));

const KeptSchema = v.object({ score: Count, text: v.string() });

const ShelfSchema = v.object({
  version: v.literal(VERSION),
  /** What the player signs a challenge with. */
  name: v.string(),
  /** By table of scores. */
  runs: v.record(v.string(), v.object({ best: KeptSchema, last: KeptSchema })),
});

export type KeptReplay = v.InferOutput<typeof KeptSchema>;
export type ReplayShelf = v.InferOutput<typeof ShelfSchema>;

export const REPLAYS_FORMAT: StoredFormat<ReplayShelf> = {
  key: 'inkhop.replays',
  empty: { version: VERSION, name: '', runs: {} },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(ShelfSchema, json);
  },
};

export function withReplay(shelf: ReplayShelf, table: string, last: KeptReplay): ReplayShelf {
  const best = shelf.runs[table]?.best;
  return {
    ...shelf,
    runs: { ...shelf.runs, [table]: { last, best: best && best.score >= last.score ? best : last } },
  };
}
