// Runs of Breakthrough's notebook as a browser would have stored them, for tests that begin in the middle of one.
import { Recorder } from '../../src/engine/replay/recording.ts';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { isOver } from '../../src/engine/sim/game.ts';
import { createBot, createGame } from '../../src/headless.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** The skilled bot's first run to reach a state that `holds`: the game there, and the text of `inkhop.run`. */
export function storedRunAt(holds) {
  for (const seed of SEEDS) {
    const spec = { mode: 'breakthrough', rules: 2, seed };
    const game = createGame(spec);
    const [bot, recorder] = [createBot(game), new Recorder(game)];
    while (!isOver(game) && !holds(game)) {
      const command = bot();
      game.step(command);
      recorder.record([command]);
    }
    if (isOver(game)) continue;
    const text = writeReplay({ ...spec, name: '', score: game.score, recording: recorder.recording });
    return {
      game,
      stored: JSON.stringify({ version: 2, run: { ...spec, id: `tick ${game.tick}`, at: 1, text } }),
    };
  }
  throw new Error(`The bot never got to ${holds}.`);
}
