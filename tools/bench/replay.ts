// How long it takes to read and verify ten minutes of a climb, and to checkpoint a long run.
import { median } from 'simple-statistics';
import { Stores } from '../../src/engine/host/stores.ts';
import { DEVICE } from '../../src/engine/host/environment.ts';
import { readReplay, writeReplay } from '../../src/engine/replay/replay-text.ts';
import { Recorder } from '../../src/engine/replay/recording.ts';
import { isOver } from '../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../src/engine/sim/units.ts';
import { playbackOf } from '../../src/entities/catalog.ts';
import { CLASSIC_MODE } from '../../src/entities/climb/mode.ts';
import { createBot, createGame, type Mode } from '../../src/headless.ts';
import { Runner } from '../../src/ui/runner/runner.ts';

const TICKS = secondsToTicks(600);
const ROUNDS = 5;

/** From the first seed on which the bot lasts that long. */
function tenMinutesOf(mode: Mode, seed = 1): string {
  const game = createGame({ mode, seed, rules: 1 });
  const [bot, recorder] = [createBot(game), new Recorder(game)];
  while (game.tick < TICKS && !isOver(game)) {
    const command = bot();
    game.step(command);
    recorder.record([command]);
  }
  const replay = { mode, rules: 1, seed, name: '', score: game.score, recording: recorder.recording };
  return game.tick === TICKS ? writeReplay(replay) : tenMinutesOf(mode, seed + 1);
}

for (const mode of ['classic', 'arcade'] as const) {
  const text = tenMinutesOf(mode);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const playback = playbackOf(readReplay(text));
    while (!playback.isDone) playback.step();
    if (playback.divergedAt !== undefined) throw new Error(`The ${mode} replay diverged.`);
    return performance.now() - start;
  });
  console.log(
    `${mode}: ${Math.max(...times).toFixed(0)} ms at the slowest of ${ROUNDS}; ${text.length} characters`,
  );
}

const CHECKPOINTS = 64;

function memoryStores(): Stores {
  const items = new Map<string, string>();
  return new Stores(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  }));
}

// The hopper bounces where it began, and the steering changes at every tick, as a finger's does.
const runner = new Runner({
  stores: memoryStores(),
  environment: DEVICE,
  loadMode: () => Promise.resolve(undefined),
});
const session = runner.start(CLASSIC_MODE, { mode: 'classic', seed: 1 });

function wobbleUntil(tick: number): void {
  while (session.game.tick < tick) {
    if (isOver(session.game)) throw new Error('The run has ended too soon.');
    const now = session.game.tick;
    session.play([{ steer: ((now % 2 ? 1 : -1) * (1 + ((now >> 1) % 7))) / 64 }]);
  }
}

for (const minutes of [3, 30]) {
  wobbleUntil(secondsToTicks(minutes * 60));
  session.suspend();
  const times = Array.from({ length: CHECKPOINTS }, () => {
    wobbleUntil(session.game.tick + secondsToTicks(2));
    const start = performance.now();
    session.suspend();
    return performance.now() - start;
  });
  const [usual, slowest] = [median(times), Math.max(...times)].map((ms) => ms.toFixed(1));
  console.log(
    `checkpoint from ${minutes} minutes: median ${usual} ms, ${slowest} ms at the slowest of ${CHECKPOINTS}`,
  );
}
