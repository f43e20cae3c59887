// What the game does with whatever a reader has accepted. Each throws if that goes wrong.
import assert from 'node:assert/strict';
import { readReplay, writeReplay } from '../../src/engine/replay/replay-text.ts';
import type { Replay } from '../../src/engine/replay/replay.ts';
import type { Game } from '../../src/engine/sim/game.ts';
import { restoreWork } from '../../src/entities/bricks/editor/kept-draft.ts';
import { levelFromLink, levelToLink } from '../../src/entities/bricks/levels/level-link.ts';
import { versionOf } from '../../src/entities/bricks/levels/level.ts';
import { readBackup, writeBackup } from '../../src/entities/progress/backup/backup-file.ts';
import { contentsOf } from '../../src/entities/progress/backup/contents.ts';
import { mergeProfiles } from '../../src/entities/progress/backup/merge.ts';
import { EMPTY_PROFILE, type Profile } from '../../src/entities/progress/backup/profile.ts';
import { levelsOf } from '../../src/entities/progress/library.ts';
import { withReplay } from '../../src/entities/progress/replays.ts';
import { RunTally } from '../../src/entities/progress/run-tally.ts';
import { withStars } from '../../src/entities/progress/save.ts';
import { parSecondsOf } from '../../src/entities/progress/stars.ts';
import { createBot, createGame, type Level } from '../../src/headless.ts';
import { SOUND_BACKUP } from './inputs.ts';
import { playbackOf } from '../../src/entities/catalog.ts';
import { CLIMB_TOTALS } from '../../src/entities/climb/totals.ts';
import { streakOf } from '../../src/entities/progress/daily.ts';
import { withOutcome } from '../../src/entities/progress/outcome.ts';
import { planOf } from '../../src/entities/progress/unfinished-run.ts';

const TICKS = 300;
/** Of a list, as a mutation may repeat one item thousands of times. */
const TRIED_ITEMS = 2;
const DEVICE = mergeProfiles(EMPTY_PROFILE, readBackup(SOUND_BACKUP).stores);

/** What `read` gives, or nothing if it refuses on purpose. The engine's own errors are crashes. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if ([TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind)) throw error;
    return undefined;
  }
}

function assertFinite(game: Game): void {
  JSON.stringify(game.snapshot(), (key, value: unknown) => {
    assert(typeof value !== 'number' || Number.isFinite(value), `The game's ${key} is not finite.`);
    return value;
  });
}

export function useLevels(levels: readonly Level[]): void {
  for (const level of levels.slice(0, TRIED_ITEMS)) {
    assert(Number.isFinite(parSecondsOf(level)), 'The par is not finite.');
    levelFromLink(levelToLink(level));
    const game = createGame({ mode: 'bricks', seed: 1, level, rules: versionOf(level) });
    const bot = createBot(game);
    for (let tick = 0; tick < TICKS; tick++) game.step({ ...bot(), fire: true });
    assertFinite(game);
  }
}

export function useReplay(replay: Replay): void {
  const playback = unlessRefused(() => playbackOf(replay));
  if (!playback) return;
  playback.seek(TICKS);
  assertFinite(playback.game);
  readReplay(writeReplay(replay));
}

/** Imports it, plays on, and exports again: what was readable must stay so. */
export function useStores(stores: Partial<Profile>): void {
  contentsOf(stores);
  useContents(stores);
  const merged = mergeProfiles(DEVICE, stores);
  assert.deepEqual(mergeProfiles(merged, stores), merged, 'A second import changed something.');
  for (const profile of [{ ...EMPTY_PROFILE, ...stores }, merged]) {
    readBackup(writeBackup({ exportedAt: 0, stores: profile }));
    readBackup(writeBackup({ exportedAt: 0, stores: playedOn(profile) }));
  }
}

function useContents({ library, draft, replays, run }: Partial<Profile>): void {
  for (const set of library?.sets.slice(0, TRIED_ITEMS) ?? [])
    useLevels(unlessRefused(() => levelsOf(set)) ?? []);
  const work = draft && restoreWork(draft);
  if (work) useLevels(work.set.levels);
  const kept = Object.values(replays?.runs ?? {}).flatMap(({ best, last }) => [best.text, last.text]);
  for (const text of new Set([...kept, run?.run?.text, run?.run?.rival])) {
    const replay = unlessRefused(() => readReplay(text ?? ''));
    if (replay) useReplay(replay);
  }
}

function playedOn(profile: Profile): Profile {
  const left = profile.run.run;
  const plan = planOf(left ?? { at: 0, mode: 'arcade', seed: 1, daily: '2026-12-26' });
  const game = { score: 0, tick: 0 };
  const tally = new RunTally(profile.save, game, plan, { table: 'arcade', totals: CLIMB_TOTALS });
  game.score = 1e6;
  const entered = left?.outcome ? withOutcome(profile.save, plan.id, left.outcome) : profile.save;
  const scored = withOutcome(entered, plan.id, tally.outcome({ isRanked: true, isTallied: true }));
  assert(Number.isFinite(streakOf(scored, plan.day ?? '2026-12-26')), 'The streak is not finite.');
  return {
    ...profile,
    save: withStars(scored, 'campaign/Heart', 1),
    replays: withReplay(profile.replays, 'classic', { score: game.score, text: '' }),
  };
}
