// What this release stores and sends, which every later one must open.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { stateHash } from '../../../src/engine/replay/recording.ts';
import { readReplay } from '../../../src/engine/replay/replay-text.ts';
import { specOf } from '../../../src/engine/replay/replay.ts';
import { playbackOf } from '../../../src/entities/catalog.ts';
import { dailyBest, dailySeed } from '../../../src/entities/progress/daily.ts';
import { bestReplay, REPLAYS_FORMAT } from '../../../src/entities/progress/replays.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import PINNED from '../../fixtures/replays/pinned-v2.json';
import { Device } from '../../support/device.ts';

const DAY = '2026-12-26';
const DAILY = PINNED['slow-daily-v2.inkhop'];
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const pinOf = (game) => ({ score: game.score, hash: stateHash(game) });

function playedOut(text) {
  const playback = playbackOf(readReplay(text));
  playback.seek(Infinity);
  expect(playback.divergedAt).toBeUndefined();
  return pinOf(playback.game);
}

it.each(['bricks', 'breakthrough', 'duel', 'slow-daily'])('plays a version 2 replay of %s', (name) => {
  const text = fixture(`replays/${name}-v2.inkhop`);
  expect(text).toMatch(/^replay=2\./);
  expect(playedOut(text)).toEqual(PINNED[`${name}-v2.inkhop`]);
});

it('plays a live race to its finish line', () => {
  expect(playedOut(fixture('replays/race-v2.inkhop')).score).toBe(61715);
});

it("plays a won notebook of Breakthrough's rules 2", () => {
  const text = fixture('replays/breakthrough-rules-2.inkhop');
  const playback = playbackOf(readReplay(text));
  playback.seek(Infinity);
  expect(playback.divergedAt).toBeUndefined();
  expect(playback.game).toMatchObject({ state: 'won', wallsCleared: 12, score: readReplay(text).score });
});

it("plays a run of Arcade's rules 2 through three worlds", () => {
  const replay = readReplay(fixture('replays/arcade-rules-2.inkhop'));
  const playback = playbackOf(replay);
  playback.seek(Infinity);
  expect(playback.divergedAt).toBeUndefined();
  expect(playback.game).toMatchObject({ state: 'lost', score: replay.score, itinerary: { index: 2 } });
});

it('races a challenge that has no recording', async () => {
  const rival = readReplay(fixture('replays/challenge-v2.inkhop'));
  const seed = dailySeed(DAY);
  expect(rival).toEqual({
    mode: 'arcade',
    rules: 1,
    seed,
    daily: DAY,
    isSlow: true,
    name: 'Ada',
    score: DAILY.score,
  });
  const race = await new Device().openTab().start({ ...specOf(rival), rival });
  expect([race.game.seed, race.ghost]).toEqual([seed, undefined]);
});

it.each([
  [
    'its chunks',
    ({ storage }) =>
      (storage.items = new Map(Object.entries(JSON.parse(fixture('replays/unfinished-v2.json'))))),
  ],
  ['a backup', (device) => device.openTab().importBackup(fixture('backup-run-v2.json'))],
])('resumes a version 2 race from %s', async (_, receive) => {
  const device = new Device();
  await receive(device);
  const { game, ghost } = await device.openTab().resume();
  expect(pinOf(game)).toEqual(PINNED['unfinished-v2.json']);
  expect([ghost.game.tick, ghost.divergedAt]).toEqual([600, undefined]);
});

it("keeps a save's entered runs and slow Daily best", () => {
  const json = JSON.parse(fixture('save-entered-v1.json'));
  const save = SAVE_FORMAT.read(json);
  expect(save).toEqual(json);
  expect(save.entered[0].gained).toBe(DAILY.score);
  expect([dailyBest(save, DAY), dailyBest(save, DAY, true)]).toEqual([0, DAILY.score]);
});

it("plays a shelf's best of the day", () => {
  const shelf = REPLAYS_FORMAT.read(JSON.parse(fixture('replays/shelf-best-of-day-v1.json')));
  expect(playedOut(bestReplay(shelf, 'daily-slow', DAY).text)).toEqual(DAILY);
  expect(bestReplay(shelf, 'daily-slow', '2026-12-27')).toBeUndefined();
});
