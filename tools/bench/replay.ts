// How long it takes to read and verify ten minutes of each mode that has replays.
import { readReplay, writeReplay } from '../../src/engine/replay/replay-text.ts';
import { Recorder } from '../../src/engine/replay/recording.ts';
import { isOver } from '../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../src/engine/sim/units.ts';
import { playbackOf } from '../../src/entities/catalog.ts';
import { createBot, createGame, type Mode } from '../../src/headless.ts';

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
