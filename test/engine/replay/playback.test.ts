import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FixedStep } from '../../../src/engine/host/fixed-step.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { readReplay, writeReplay } from '../../../src/engine/replay/replay-text.ts';
import { stateHash } from '../../../src/engine/replay/recording.ts';
import { playbackOf } from '../../../src/entities/catalog.ts';
import { createBot, createGame } from '../../../src/headless.ts';
import PINNED from '../../fixtures/replays/pinned.json';
import { record } from '../../support/recording.ts';

function playToEnd(playback) {
  while (!playback.isDone) playback.step();
  return playback;
}

describe.each(['classic', 'arcade', 'bricks'])('a recording of %s', (mode) => {
  const fresh = (seed = 4) => createGame({ mode, seed });
  const live = fresh();
  const replay = readReplay(writeReplay(record(live, createBot(live), 6200)));

  it.each([30, 60, 144, 7])('plays back to the state of the live run at %i Hz', (hertz) => {
    const playback = new Playback(replay.recording, fresh());
    const clock = new FixedStep();
    while (!playback.isDone) clock.advance(1000 / hertz, () => playback.step());
    expect(live.score).toBeGreaterThan(0);
    expect([stateHash(playback.game), playback.divergedAt]).toEqual([stateHash(live), undefined]);
    expect(playback.game.snapshot()).toEqual(live.snapshot());
  });

  it('seeks to the same state, forward or back', () => {
    const straight = new Playback(replay.recording, fresh());
    const seeking = playToEnd(new Playback(replay.recording, fresh())).branch();
    for (const tick of [0, 2499, 2500, 5100]) {
      while (straight.game.tick < tick) straight.step();
      seeking.seek(1e9);
      seeking.seek(tick);
      expect(seeking.game.snapshot()).toEqual(straight.game.snapshot());
    }
  });

  it('notices at the first check when the game plays otherwise', () => {
    expect(playToEnd(new Playback(replay.recording, fresh(5))).divergedAt).toBeLessThanOrEqual(1000);
  });
});

it.each(Object.entries(PINNED))('the pinned replay %s plays as it always has', (file, { score, hash }) => {
  const { game, divergedAt } = playToEnd(
    playbackOf(readReplay(readFileSync(`test/fixtures/replays/${file}`, 'utf8'))),
  );
  expect([game.score, stateHash(game), divergedAt]).toEqual([score, hash, undefined]);
});

it('names rules that this release lacks', () => {
  const replay = record(createGame({ mode: 'classic', seed: 1 }), () => ({}), 5);
  expect(() => playbackOf({ ...replay, rules: 99 })).toThrow(/rules 99, from a newer Inkhop/);
});
